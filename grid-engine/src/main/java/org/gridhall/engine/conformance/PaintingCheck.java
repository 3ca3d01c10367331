package org.gridhall.engine.conformance;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.paint.BoardPainter;
import org.gridhall.engine.paint.Frame;
import org.gridhall.engine.paint.Outline;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Surface;
import org.gridhall.engine.paint.Transition;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.text.Text;

/** Checks that a renderer copes with every state, preference and motion. */
final class PaintingCheck<S> {
  private static final int WEIGHT_PER_PLAYOUT = 400;

  /** Most pictures show only so many cells a side, as a scrolled window does. */
  private static final int WINDOW = 12;

  private final Game<S> game;
  private final List<Choices> looks = new ArrayList<>();
  private final CheckingSurface surface = new CheckingSurface();

  PaintingCheck(Game<S> game) {
    this.game = game;
    Options preferences = game.renderer().preferences();
    Set<Choices> distinct = new LinkedHashSet<>(List.of(preferences.resolve(Map.of())));
    Coverage.extremes(preferences).forEach(extreme -> distinct.add(preferences.resolve(extreme)));
    distinct.add(preferences.resolve(Options.parse(game.renderer().preferencesOnPaper())));
    looks.addAll(distinct);
  }

  void verify(List<Playout<S>> playouts) {
    for (Playout<S> playout : playouts) {
      GamePosition<S> first = playout.first();
      first.verify(() -> BoardPainter.paint(surface, Picture.of(game, first.visible())));
      playout.verifySteps(this::step);
      playout.verifySample(WEIGHT_PER_PLAYOUT, this::inEveryLook);
    }
  }

  void inEveryLook(GamePosition<S> position) {
    Dice dice = position.dice();
    for (Choices look : looks) {
      Violation.runAt(
          position.location().noting("check.note.preferences", look),
          () -> {
            for (int seat = 0; seat < position.seats(); seat++) {
              Picture<S> picture = picture(position, seat, look, dice);
              BoardPainter.paint(surface, picture.withPressed(dice.pick(picture.cells())));
              Svg.of(picture, Map.of(), dice.nextInt(2) == 0);
              picture.style().seatTiles().forEach(t -> BoardPainter.paintAlone(surface, t));
            }
          });
    }
  }

  private void step(GamePosition<S> before, Move move, GamePosition<S> after) {
    Choices look = after.dice().pick(looks);
    Violation.runAt(
        before.playing(move).noting("check.note.preferences", look),
        () -> stepInLook(before, move, after, look));
  }

  private void stepInLook(GamePosition<S> before, Move move, GamePosition<S> after, Choices look) {
    Dice dice = before.dice();
    int seat = dice.nextInt(before.seats());
    Picture<S> from = picture(before, seat, look, before.dice());
    Picture<S> to = picture(after, seat, look, before.dice());
    Board<?> board = to.board();
    Violation.require(
        board.width() == from.board().width() && board.height() == from.board().height(),
        "check.boardSize");
    Violation.require(
        to.width() == from.width() && to.height() == from.height(), "check.marginChanges");
    BoardPainter.paint(surface, to);
    for (Motion motion : game.renderer().motions(from.state(), move, to.state())) {
      List<Cell> path = motion.path();
      List<Cell> onTheBoard =
          switch (motion.kind()) {
            case DROP -> path.subList(1, path.size());
            case EXIT -> path.subList(0, 1);
            case TRACE -> List.of();
            default -> path;
          };
      Violation.requireOnBoard(board, onTheBoard, Text.of("check.ownerMotion"));
    }
    Transition<S> transition = new Transition<>(from, move, to.state());
    if (transition.duration() > 0) {
      transition.paint(surface, to, transition.duration() * dice.nextDouble());
    }
  }

  private Picture<S> picture(GamePosition<S> position, int seat, Choices look, Dice dice) {
    Picture<S> whole = Picture.of(game, position.visibleTo(seat), look).seenFrom(seat);
    Cell corner =
        new Cell(
            dice.nextInt(Math.max(1, whole.board().width() - WINDOW + 1)),
            dice.nextInt(Math.max(1, whole.board().height() - WINDOW + 1)));
    return whole.within(corner, corner.plus(WINDOW - 1, WINDOW - 1));
  }

  /** Draws nothing, and refuses what a real surface could not draw. */
  private static final class CheckingSurface implements Surface {
    private final Set<String> soundPaths = new HashSet<>();

    @Override
    public void fill(Outline outline, Frame frame, Colour colour) {
      Objects.requireNonNull(colour, "colour");
      if (outline instanceof Outline.Curve curve && !soundPaths.contains(curve.data())) {
        PathSyntax.verify(curve.data());
        soundPaths.add(curve.data());
      }
    }

    @Override
    public void stroke(Outline outline, Frame frame, Colour colour, double width) {
      fill(outline, frame, colour);
    }

    @Override
    public void text(String text, double x, double y, double size, Colour colour) {
      Objects.requireNonNull(text, "text");
    }
  }
}
