package org.gridhall.launcher.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.MoveListView;
import org.gridhall.core.Judgement;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** The moves, with their variations and comments. A click on one shows its position. */
public final class MoveList {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final int DEEPEST_INDENT = 5;

  private final Consumer<Command> commands;
  private final Label opening = Widgets.withId(Widgets.text(Text.EMPTY, "opening"), "opening");
  private final VBox rows = Widgets.withId(new VBox(), "moves");
  private final ScrollPane scroller = Widgets.styled(Widgets.scrolling(rows), "moves");
  private final VBox view = new VBox(scroller, opening);
  private final Map<Integer, Label> labels = new HashMap<>();
  private MoveListView shown = MoveListView.NONE;
  private boolean revealing;

  public MoveList(Consumer<Command> commands) {
    this.commands = commands;
    rows.setAccessibleText(Text.of("window.play.moves").words());
    scroller.viewportBoundsProperty().map(Bounds::getHeight).subscribe(this::revealAfterLayout);
    scroller.sceneProperty().subscribe(this::revealAfterLayout);
    Widgets.show(opening, false);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    VBox.setVgrow(view, Priority.ALWAYS);
  }

  public Node view() {
    return view;
  }

  /** Only the rows that have changed are made anew, which after a move is one. */
  public void show(MoveListView list) {
    if (list.equals(shown)) {
      return;
    }
    MoveListView before = shown;
    shown = list;
    Widgets.showText(opening, list.opening());
    current(before).ifPresent(label -> label.pseudoClassStateChanged(CURRENT, false));
    List<Node> nodes = rows.getChildren();
    nodes.subList(Math.min(nodes.size(), list.rows().size()), nodes.size()).clear();
    for (int index = 0; index < list.rows().size(); index++) {
      MoveListView.Line row = list.rows().get(index);
      if (index == nodes.size()) {
        nodes.add(row(row));
      } else if (!row.equals(before.rows().get(index))) {
        nodes.set(index, row(row));
      }
    }
    labels.values().removeIf(label -> !rows.equals(label.getParent().getParent().getParent()));
    current(list).ifPresent(label -> label.pseudoClassStateChanged(CURRENT, true));
    if (list.current() != before.current() || list.rows().size() != before.rows().size()) {
      revealAfterLayout();
    }
  }

  private Optional<Label> current(MoveListView list) {
    return Optional.ofNullable(labels.get(list.current()));
  }

  private Node row(MoveListView.Line row) {
    Pane moves = row.depth() > 0 ? new FlowPane() : new HBox();
    if (row.second()) {
      moves.getChildren().add(column(new Label()));
    }
    row.moves()
        .forEach(
            move -> moves.getChildren().add(row.depth() > 0 ? label(move) : column(label(move))));
    if (row.depth() == 0 && moves.getChildren().size() == 1) {
      moves.getChildren().add(column(new Label()));
    }
    VBox box = new VBox(moves);
    if (!row.comment().isEmpty()) {
      box.getChildren().add(Widgets.text(Text.plain(row.comment()), "comment"));
    }
    if (row.depth() > 0) {
      box.getStyleClass().addAll("variation", row.branches() ? "branch" : "sequel");
      VBox.setMargin(box, new Insets(0, 0, 0, 10.0 * Math.min(row.depth(), DEEPEST_INDENT)));
    }
    return box;
  }

  private static Label column(Label label) {
    label.setPrefWidth(0);
    label.setMinWidth(0);
    label.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(label, Priority.ALWAYS);
    return label;
  }

  private Label label(MoveListView.Entry move) {
    Label label = Widgets.styled(new Label((move.number() + " " + move.text()).strip()), "move");
    Judgement.Verdict verdict = move.verdict();
    if (verdict != null) {
      label.setGraphic(VerdictSigns.of(verdict));
      label.setAccessibleText(
          Text.of("verdict.ofMove", label.getText(), VerdictSigns.name(verdict)).words());
    }
    Integer id = move.id();
    if (id != null) {
      label.setId("move-" + id);
      label.getStyleClass().add("selectable");
      label.setOnMouseClicked(event -> commands.accept(new Command.GoTo(id)));
      labels.put(id, label);
    }
    return label;
  }

  /** The rows have their places only once the frame is laid out. */
  private void revealAfterLayout() {
    Scene scene = scroller.getScene();
    if (scene != null && !revealing) {
      revealing = true;
      Widgets.afterLayout(
          scene,
          () -> {
            revealing = false;
            reveal();
            scroller.layout();
          });
    }
  }

  /** Scrolls just far enough to show the present move's row, and if it fits the next. */
  private void reveal() {
    double room = scroller.getViewportBounds().getHeight();
    double hidden = rows.getHeight() - room;
    Label label = current(shown).orElse(null);
    if (label == null || hidden <= 0) {
      scroller.setVvalue(shown.current() == 0 ? 0 : 1);
      return;
    }
    Bounds row = label.getParent().getParent().getBoundsInParent();
    double top = Math.max(scroller.getVvalue() * hidden, row.getMaxY() + label.getHeight() - room);
    scroller.setVvalue(Math.max(0, Math.min(1, Math.min(top, row.getMinY()) / hidden)));
  }
}
