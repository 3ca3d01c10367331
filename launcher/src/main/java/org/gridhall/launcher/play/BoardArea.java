package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.board.BoardPane;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The board, and what may lie over it: the keypad, the cover and the confetti. */
final class BoardArea {
  /** A larger board is likely to be zoomed, and then has a use for any room. */
  private static final int LONGEST_FITTED_SIDE = 30;

  private static final double SIDE_ROOM = 24;

  private final Appearance appearance;
  private final Consumer<Command> commands;
  private final Keypad keypad;
  private final Confetti confetti = new Confetti();
  private final Label reason =
      Widgets.withId(Widgets.text(Text.EMPTY, Styles.TITLE_2), "cover-text");
  private final ActionButtons uncover;
  private final VBox cover;
  private final StackPane holder = new StackPane();
  private final StackPane view;
  private @Nullable BoardPane board;
  private @Nullable BoardDrawing drawing;

  BoardArea(Appearance appearance, Consumer<Command> commands) {
    this.appearance = appearance;
    this.commands = commands;
    this.keypad = new Keypad(commands);
    this.uncover =
        new ActionButtons(
            Action.Group.COVER, Widgets.styled(new HBox(), "cover-buttons"), commands, "roomy");
    this.cover = Widgets.styled(new VBox(reason, uncover.view()), "cover");
    cover.setOnMouseClicked(event -> uncover.primary().ifPresent(ButtonBase::fire));
    holder.setMinSize(0, 0);
    this.view = new StackPane(holder, keypad.view(), cover, confetti.view());
  }

  Node view() {
    return view;
  }

  void show(GameView game, boolean online) {
    if (board != null && !board.game().ref().equals(game.ref())) {
      stop();
      holder.getChildren().clear();
      board = null;
    }
    if (board == null && game.board() != null) {
      board = new BoardPane(game, appearance, commands);
      holder.getChildren().add(board);
    }
    if (board != null) {
      board.show(game);
    }
    drawing = game.board() == null ? drawing : game.board().drawing();
    keypad.show(game.board(), board);
    reason.setText(game.cover().words());
    uncover.show(game.actions());
    cover.setVisible(game.board() == null);
    holder.setOpacity(online ? 1 : 0.5);
  }

  /** Returns the width past which a board of some height gets no larger. */
  double usefulWidth(double height) {
    if (drawing == null
        || drawing.cellSize() > 0
        || Math.max(drawing.width(), drawing.height()) > LONGEST_FITTED_SIDE) {
      return Double.MAX_VALUE;
    }
    Picture<?> picture = drawing.picture(false);
    return Math.rint(height * Math.max(1, picture.width() / picture.height())) + SIDE_ROOM;
  }

  boolean showsKeypad() {
    return keypad.isOpen();
  }

  void celebrate() {
    confetti.start();
  }

  void takeFocus() {
    if (board != null && board.isVisible()) {
      board.requestFocus();
    } else {
      uncover.primary().<Node>map(button -> button).orElse(cover).requestFocus();
    }
  }

  void stop() {
    confetti.stop();
    if (board != null) {
      board.stop();
    }
  }
}
