package org.gridhall.launcher.history;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.HistoryView;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.Row;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.widgets.Widgets;

/** One game's past under one set of options: totals, rankings, a chart, and every game played. */
public final class HistoryScreen extends Screen {
  private final Navigator navigator;

  private String game = "";
  private String options = "";
  private Node firstControl = view;

  @Inject
  HistoryScreen(Navigator navigator) {
    super("history");
    this.navigator = navigator;
  }

  public HistoryScreen showing(HistoryView history) {
    game = history.game();
    options = history.options();
    view.setTop(topBar(history));
    view.setCenter(Widgets.scrolling(new StackPane(content(history))));
    onKey(KeyCode.ESCAPE, navigator::showPicker);
    return this;
  }

  @Override
  protected Optional<String> game() {
    return Optional.of(game);
  }

  @Override
  protected void enter() {
    firstControl.requestFocus();
  }

  @Override
  protected void reload() {
    navigator.showHistory(game, options);
  }

  private Node topBar(HistoryView history) {
    ChoiceBox<Choice> games =
        Widgets.withId(
            Widgets.dropDown(history.games(), game, other -> navigator.showHistory(other, "")),
            "stats-game");
    games.setAccessibleText(Text.of("window.stats.game").words());
    firstControl = games;
    ChoiceBox<Choice> sets =
        Widgets.withId(
            Widgets.dropDown(
                history.optionSets(), options, other -> navigator.showHistory(game, other)),
            "stats-options");
    sets.setAccessibleText(Text.of("window.stats.options").words());
    // Options that need no words are listed under the game's name, which the other box has already.
    String name = games.getValue().label().words();
    Widgets.show(
        sets, history.optionSets().stream().anyMatch(set -> !set.label().words().equals(name)));
    return Widgets.topBar(
        Widgets.back(navigator::showPicker),
        Widgets.styled(
            new Label(Text.of("window.statistics").words()), Styles.TITLE_4, "game-name"),
        Widgets.spacer(),
        games,
        sets);
  }

  private Node content(HistoryView history) {
    VBox content = Widgets.styled(new VBox(), "statistics");
    if (!history.empty().isEmpty()) {
      content.getChildren().add(Widgets.text(history.empty(), Styles.TEXT_MUTED));
      return content;
    }
    content
        .getChildren()
        .add(
            Widgets.styled(
                new HBox(history.totals().stream().map(HistoryScreen::total).toArray(Node[]::new)),
                "totals"));
    history
        .rankings()
        .forEach(ranking -> content.getChildren().add(card(ranking.title(), table(ranking))));
    history
        .charts()
        .forEach(
            chart ->
                content
                    .getChildren()
                    .add(
                        card(
                            Text.joined(": ", List.of(chart.title(), chart.axis())),
                            TrendChart.of(chart))));
    content.getChildren().add(card(Text.of("window.stats.games"), list(history.entries())));
    return content;
  }

  private static Node total(Row total) {
    VBox tile =
        Widgets.styled(
            new VBox(Widgets.text(total.value(), "total"), Widgets.text(total.label(), "caption")),
            "panel");
    tile.setPrefWidth(0);
    HBox.setHgrow(tile, Priority.ALWAYS);
    return tile;
  }

  private static Node card(Text title, Node body) {
    return Widgets.styled(new VBox(Widgets.text(title, Styles.TITLE_4), body), "panel");
  }

  /**
   * Under a header, all but a row's name are numbers; without one, a row is a place, its figure and
   * the details.
   */
  private static Node table(HistoryView.Ranking ranking) {
    GridPane table = Widgets.styled(new GridPane(), "ranking");
    boolean headed = !ranking.header().isEmpty();
    if (headed) {
      table.addRow(
          0,
          ranking.header().stream()
              .map(title -> number(title, Styles.TEXT_MUTED))
              .toArray(Node[]::new));
    }
    for (List<Text> row : ranking.rows()) {
      table.addRow(
          table.getRowCount(),
          IntStream.range(0, row.size())
              .mapToObj(column -> cell(row.get(column), column, headed))
              .toArray(Node[]::new));
    }
    return table;
  }

  private static Label cell(Text text, int column, boolean headed) {
    if (column == 0) {
      return headed ? Widgets.text(text) : number(text, Styles.TEXT_MUTED);
    }
    if (headed || column == 1) {
      return number(text, Styles.TEXT_BOLD);
    }
    return column == 2 ? Widgets.text(text) : Widgets.text(text, Styles.TEXT_MUTED);
  }

  private static Label number(Text text, String style) {
    Label label = Widgets.styled(new Label(text.words()), style);
    GridPane.setHalignment(label, HPos.RIGHT);
    return label;
  }

  private Node list(List<HistoryView.Entry> entries) {
    ListView<HistoryView.Entry> list =
        Widgets.withId(Widgets.list(entries, entry -> entry.line().words()), "past-games");
    list.getSelectionModel().selectFirst();
    Runnable open =
        () ->
            Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(
                    entry -> navigator.open(entry.ref(), entry.finished() ? this::reload : null));
    Widgets.onChoose(list, open);
    Button button = Widgets.button(Text.EMPTY, "stats-open", open);
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            chosen -> {
              button.setDisable(chosen == null);
              if (chosen != null) {
                button.setText(chosen.open().words());
              }
            });
    return new VBox(8, list, button);
  }
}
