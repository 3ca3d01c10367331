package org.gridhall.launcher.transfer;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.util.Subscription;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.GameListView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/**
 * A file's games, to search, sort and choose from. It asks for a page of rows as that comes into
 * sight.
 */
final class GameListDialog {
  private static final int PAGE = 200;
  private static final double EMS_A_LETTER = 0.64;
  private static final double EMS_OF_PADDING = 1.6;
  private static final int MOST_LETTERS = 45;

  /** A column with no longer a text, such as a date, is never cut. */
  private static final int MOST_LETTERS_KEPT_WHOLE = 12;

  private final GameList list;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final TextField search = Widgets.withId(new TextField(), "filed-search");
  private final Label count = Widgets.withId(Widgets.text(Text.EMPTY, "caption"), "filed-count");
  private final TableView<Integer> table =
      Widgets.withId(Widgets.styled(new TableView<Integer>(), Styles.DENSE), "filed-games");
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

  GameListDialog(GameList list, GameListView first, BackgroundTasks background, Dialogs dialogs) {
    this.list = list;
    this.background = background;
    this.dialogs = dialogs;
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

  /** Searches the list, and so is not for the window's thread. */
  static GameListView firstPage(GameList list) {
    return Query.ALL.page(list, 0);
  }

  /** Shows the table on a dialog, and hands on the chosen game's place in the file. */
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
    dialogs.show(Text.of("window.files.chooseTitle"), content, Widgets.cancel(), button);
    table.requestFocus();
  }

  private TableColumn<Integer, String> column(GameListView first, int place) {
    TableColumn<Integer, String> column = new TableColumn<>(first.columns().get(place).words());
    int letters =
        Stream.concat(
                Stream.of(column.getText()),
                first.entries().stream().map(entry -> entry.cells().get(place).words()))
            .mapToInt(String::length)
            .max()
            .orElseThrow();
    // The table shares its width out in these proportions.
    column.setPrefWidth(widthOf(Math.min(MOST_LETTERS, letters), Font.getDefault()));
    if (letters <= MOST_LETTERS_KEPT_WHOLE) {
      column.minWidthProperty().bind(search.fontProperty().map(font -> widthOf(letters, font)));
    }
    column.setReorderable(false);
    column.setCellValueFactory(
        cell ->
            new ReadOnlyStringWrapper(
                entry(cell.getValue()).map(entry -> entry.cells().get(place).words()).orElse("")));
    return column;
  }

  private static double widthOf(int letters, Font font) {
    return (letters * EMS_A_LETTER + EMS_OF_PADDING) * font.getSize();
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
          background.run(() -> wanted.page(list, 0), page -> take(wanted, page), dialogs::report);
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
                  dialogs::report));
    }
    return pages.getOrDefault(page, List.of()).stream().skip(row % PAGE).findFirst();
  }
}
