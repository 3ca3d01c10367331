package org.gridhall.launcher.transfer;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.GameListView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.widgets.Sheets;
import org.gridhall.launcher.widgets.Widgets;

/**
 * A file's games, to search, sort and choose from. It asks for a page of rows as that comes into
 * sight.
 */
final class GameTable {
  private static final int PAGE = 200;
  private static final double PIXELS_A_LETTER = 8;
  private static final int MOST_LETTERS = 45;

  private final GameList list;
  private final BackgroundTasks background;
  private final Sheets sheets;
  private final TextField search = Widgets.named(new TextField(), "filed-search");
  private final Label count = Widgets.named(Widgets.text(Text.EMPTY, "caption"), "filed-count");
  private final TableView<Integer> table =
      Widgets.named(Widgets.styled(new TableView<Integer>(), Styles.DENSE), "filed-games");
  private final Map<Integer, List<GameListView.Entry>> pages = new HashMap<>();
  private Query query = Query.ALL;
  private Subscription searching = Subscription.EMPTY;
  private Subscription paging = Subscription.EMPTY;

  private record Query(String words, int column, boolean descending) {
    static final Query ALL = new Query("", -1, false);

    GameListView page(GameList list, int page) {
      return list.view(words, column, descending, page * PAGE, PAGE);
    }
  }

  GameTable(GameList list, GameListView first, BackgroundTasks background, Sheets sheets) {
    this.list = list;
    this.background = background;
    this.sheets = sheets;
    for (int column = 0; column < first.columns().size(); column++) {
      table.getColumns().add(column(first, column));
    }
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(new Label());
    take(Query.ALL, first);
    table.setSortPolicy(
        sorted -> {
          ask();
          return true;
        });
    search.setPromptText(Text.of("window.files.search").words());
    search.setAccessibleText(search.getPromptText());
    search.textProperty().subscribe(this::ask);
  }

  /** Blocks. */
  static GameListView firstPage(GameList list) {
    return Query.ALL.page(list, 0);
  }

  /** Shows the table on a sheet, and hands on the chosen game's place in the file. */
  void show(IntConsumer chosen) {
    Runnable open =
        () ->
            Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .flatMap(this::entry)
                .ifPresent(entry -> chosen.accept(entry.index()));
    Button button = Widgets.button("window.files.choose", open, Styles.ACCENT);
    button.disableProperty().bind(table.getSelectionModel().selectedItemProperty().isNull());
    VBox content = new VBox(10, search, table, count);
    Widgets.onChoose(table, button::fire);
    search.setOnAction(event -> button.fire());
    VBox.setVgrow(table, Priority.ALWAYS);
    sheets.show(Text.of("window.files.chooseTitle"), content, Widgets.cancel(), button);
    table.requestFocus();
  }

  private TableColumn<Integer, String> column(GameListView first, int place) {
    TableColumn<Integer, String> column = new TableColumn<>(first.columns().get(place).words());
    int longest =
        first.entries().stream()
            .mapToInt(entry -> entry.cells().get(place).words().length())
            .max()
            .orElse(0);
    // The table shares its width out in these proportions.
    column.setPrefWidth(
        PIXELS_A_LETTER * Math.min(MOST_LETTERS, Math.max(longest, column.getText().length()) + 4));
    column.setReorderable(false);
    column.setCellValueFactory(
        cell ->
            new ReadOnlyStringWrapper(
                entry(cell.getValue()).map(entry -> entry.cells().get(place).words()).orElse("")));
    return column;
  }

  private void ask() {
    TableColumn<Integer, ?> sorted =
        table.getSortOrder().isEmpty() ? null : table.getSortOrder().get(0);
    Query wanted =
        new Query(
            search.getText(),
            table.getColumns().indexOf(sorted),
            sorted != null && sorted.getSortType() == TableColumn.SortType.DESCENDING);
    searching.unsubscribe();
    if (!wanted.equals(query)) {
      searching =
          background.run(() -> wanted.page(list, 0), page -> take(wanted, page), sheets::report);
    }
  }

  private void take(Query answered, GameListView first) {
    query = answered;
    paging.unsubscribe();
    paging = Subscription.EMPTY;
    pages.clear();
    pages.put(0, first.entries());
    count.setText(first.count().words());
    table.getItems().setAll(IntStream.range(0, first.matching()).boxed().toList());
    table.getSelectionModel().selectFirst();
    table.scrollTo(0);
    table.refresh();
  }

  /** Returns a row's game if its page has come, and else asks for that. */
  private Optional<GameListView.Entry> entry(int row) {
    int page = row / PAGE;
    if (pages.putIfAbsent(page, List.of()) == null) {
      Query asked = query;
      paging =
          paging.and(
              background.run(
                  () -> asked.page(list, page),
                  view -> {
                    pages.put(page, view.entries());
                    table.refresh();
                  },
                  sheets::report));
    }
    return pages.getOrDefault(page, List.of()).stream().skip(row % PAGE).findFirst();
  }
}
