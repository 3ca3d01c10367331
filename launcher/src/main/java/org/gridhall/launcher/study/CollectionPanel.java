package org.gridhall.launcher.study;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.CollectionView;
import org.gridhall.app.view.Command;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The moves that a file's games have here, with a bar of their results. A click plays one. */
final class CollectionPanel {
  private static final List<String> RESULT_STYLES = List.of("first", "drawn", "second");

  /** A smaller share has no room for its figure. */
  private static final double SMALLEST_LABELLED = 0.2;

  private final Consumer<Command> commands;
  private final Label title =
      Widgets.withId(Widgets.styled(new Label(), "caption"), "collection-title");
  private final VBox rows = Widgets.withId(new VBox(), "collection");
  private final ScrollPane scroller = Widgets.scrolling(rows);
  private final VBox view = Widgets.styled(new VBox(title, scroller), "collection");
  private @Nullable CollectionView shown;

  CollectionPanel(Consumer<Command> commands) {
    this.commands = commands;
    Widgets.show(view, false);
  }

  Node view() {
    return view;
  }

  void show(@Nullable CollectionView collection) {
    Widgets.show(view, collection != null);
    if (collection != null && !collection.equals(shown)) {
      shown = collection;
      Widgets.show(scroller, !collection.moves().isEmpty());
      title.setText(collection.title().words());
      rows.getChildren().setAll(collection.moves().stream().map(this::row).toList());
    }
  }

  private Node row(CollectionView.Entry entry) {
    HBox row =
        Widgets.styled(
            new HBox(
                Widgets.styled(new Label(entry.move()), "played"),
                Widgets.styled(new Label(entry.games().words()), "games"),
                results(entry.results())),
            "row");
    Button button = Widgets.wide(Widgets.styled(new Button("", row), Styles.FLAT, "line"));
    row.prefWidthProperty().bind(button.widthProperty());
    button.setMinWidth(0);
    button.setPrefWidth(0);
    button.setAccessibleText(entry.spoken().words());
    button.setTooltip(new Tooltip(entry.spoken().words()));
    button.setOnAction(event -> commands.accept(new Command.Play(entry.move())));
    return button;
  }

  private static Node results(List<Integer> counts) {
    GridPane bar = Widgets.styled(new GridPane(), "results");
    double all = counts.stream().mapToInt(count -> count).sum();
    for (int index = 0; all > 0 && index < Math.min(counts.size(), RESULT_STYLES.size()); index++) {
      double share = counts.get(index) / all;
      Label part =
          new Label(share < SMALLEST_LABELLED ? "" : Text.of("history.percent", share).words());
      part.setMinWidth(0);
      part.setMaxWidth(Double.MAX_VALUE);
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(100 * share);
      bar.getColumnConstraints().add(column);
      if (share > 0) {
        bar.add(Widgets.styled(part, RESULT_STYLES.get(index)), index, 0);
      }
    }
    HBox.setHgrow(bar, Priority.ALWAYS);
    return bar;
  }
}
