package org.gridhall.launcher.play;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.TilePane;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.launcher.board.BoardPane;
import org.gridhall.launcher.board.Shortcuts;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The buttons that open beside a cell with several verbs, such as a Sudoku's digits. */
final class Keypad {
  private static final double GAP = 4;
  private static final int MOST_IN_ONE_ROW = 5;

  private final Consumer<Command> commands;
  private final TilePane pad = Widgets.withId(new TilePane(), "palette");
  private final Pane view = new Pane(pad);
  private BoardView.@Nullable Palette shown;
  private List<String> keys = List.of();

  Keypad(Consumer<Command> commands) {
    this.commands = commands;
    view.setPickOnBounds(false);
    view.setMinSize(0, 0);
    pad.setVisible(false);
    pad.setOnKeyPressed(this::pressed);
  }

  /** Returns a layer to lie over the board. */
  Node view() {
    return view;
  }

  boolean isOpen() {
    return shown != null;
  }

  void show(@Nullable BoardView board, @Nullable BoardPane pane) {
    BoardView.Palette palette = board == null ? null : board.palette();
    keys = board == null ? List.of() : board.keys();
    if (palette == null || pane == null) {
      pad.setVisible(false);
    } else if (!palette.equals(shown)) {
      open(palette, pane.boundsOf(palette.cell()));
    }
    shown = palette;
  }

  private void open(BoardView.Palette palette, Bounds cell) {
    int count = palette.verbs().size();
    pad.setPrefColumns(count <= MOST_IN_ONE_ROW ? count : (int) Math.ceil(Math.sqrt(count)));
    pad.getChildren()
        .setAll(palette.verbs().stream().map(verb -> key(palette.cell(), verb)).toList());
    pad.setVisible(true);
    pad.applyCss();
    pad.autosize();
    double left =
        Math.min(cell.getCenterX() - pad.getWidth() / 2, view.getWidth() - pad.getWidth() - GAP);
    boolean fitsBelow = cell.getMaxY() + GAP + pad.getHeight() <= view.getHeight();
    pad.relocate(
        Math.max(GAP, left),
        fitsBelow ? cell.getMaxY() + GAP : Math.max(0, cell.getMinY() - GAP - pad.getHeight()));
    pad.getChildren().get(0).requestFocus();
  }

  private Button key(Cell cell, Choice verb) {
    Button button =
        Widgets.button(
            verb.label(),
            "verb-" + verb.value(),
            () -> commands.accept(new Command.Choose(cell, verb.value())));
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }

  private void pressed(KeyEvent event) {
    String key = Shortcuts.nameOf(event);
    if (shown != null && !event.isShortcutDown() && keys.contains(key)) {
      event.consume();
      commands.accept(new Command.Key(shown.cell(), key));
    }
  }
}
