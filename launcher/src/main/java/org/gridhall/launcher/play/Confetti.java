package org.gridhall.launcher.play;

import java.util.List;
import javafx.animation.FadeTransition;
import javafx.animation.Interpolator;
import javafx.animation.ParallelTransition;
import javafx.animation.RotateTransition;
import javafx.animation.TranslateTransition;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import org.gridhall.core.Dice;
import org.gridhall.launcher.widgets.Widgets;

/** A short shower over the board, thin enough to leave the last position in sight. */
final class Confetti {
  private static final int PIECES = 60;
  private static final int LEAST_MILLIS = 900;
  private static final int MORE_MILLIS = 700;
  private static final List<Color> COLOURS =
      List.of(
          Color.web("#f2a900"),
          Color.web("#2f81f7"),
          Color.web("#e5484d"),
          Color.web("#2da44e"),
          Color.web("#a371f7"));

  private final Pane view = Widgets.withId(new Pane(), "confetti");
  private final ParallelTransition shower = new ParallelTransition();

  Confetti() {
    view.setMouseTransparent(true);
    view.setVisible(false);
    shower.setOnFinished(event -> stop());
  }

  Node view() {
    return view;
  }

  void start() {
    stop();
    Dice dice = Dice.seeded(System.nanoTime());
    for (int index = 0; index < PIECES; index++) {
      shower.getChildren().add(fall(piece(index, dice), dice));
    }
    view.setClip(new Rectangle(view.getWidth(), view.getHeight()));
    view.setVisible(true);
    shower.play();
  }

  void stop() {
    shower.stop();
    shower.getChildren().clear();
    view.getChildren().clear();
    view.setVisible(false);
  }

  private Node piece(int index, Dice dice) {
    double side = Math.max(8, view.getHeight() / 60);
    Rectangle piece = new Rectangle(side, side * 0.55, COLOURS.get(index % COLOURS.size()));
    piece.setManaged(false);
    piece.relocate(share(dice) * view.getWidth(), -side - share(dice) * view.getHeight() / 4);
    view.getChildren().add(piece);
    return piece;
  }

  private ParallelTransition fall(Node piece, Dice dice) {
    Duration time = Duration.millis(LEAST_MILLIS + share(dice) * MORE_MILLIS);
    TranslateTransition drop = new TranslateTransition(time);
    drop.setByX((share(dice) - 0.5) * view.getWidth() / 4);
    drop.setByY(view.getHeight() * (0.6 + 0.4 * share(dice)));
    drop.setInterpolator(Interpolator.EASE_OUT);
    RotateTransition spin = new RotateTransition(time);
    spin.setByAngle((share(dice) - 0.5) * 1080);
    FadeTransition fade = new FadeTransition(time.multiply(0.3));
    fade.setDelay(time.multiply(0.7));
    fade.setToValue(0);
    return new ParallelTransition(piece, drop, spin, fade);
  }

  private static double share(Dice dice) {
    return dice.nextInt(1000) / 1000.0;
  }
}
