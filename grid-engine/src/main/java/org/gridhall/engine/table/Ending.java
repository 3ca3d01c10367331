package org.gridhall.engine.table;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridhall.core.Figure;
import org.gridhall.core.Game;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/**
 * An end that the host decides and the rules know nothing of.
 *
 * @param seat the seat that lost, or that accepted the draw
 */
public record Ending(Cause cause, int seat) {
  /** Why the game ended. */
  public enum Cause {
    RESIGNED,
    DRAW_AGREED,
    TIME_UP,
    /** The seat left a network game, and the other claimed it. */
    ABANDONED,
    /** Another program's file says that the seat lost, and not why. */
    RECORDED_LOSS,
    RECORDED_DRAW
  }

  /** Returns the seat that wins when this one loses: the only other one, if there is just one. */
  public static OptionalInt opponentOf(int seat, int seats) {
    int[] others = IntStream.range(0, seats).filter(other -> other != seat).toArray();
    return others.length == 1 ? OptionalInt.of(others[0]) : OptionalInt.empty();
  }

  /** Returns whether only another program's file says that the game ended here. */
  public boolean isRecorded() {
    return cause == Cause.RECORDED_LOSS || cause == Cause.RECORDED_DRAW;
  }

  public Text reason(Game<?> game) {
    List<String> seats = game.about().seats();
    Text side = Text.label(game, seats.get(seat));
    return switch (cause) {
      case RESIGNED -> Text.of("game.resigned", side);
      case ABANDONED -> Text.of("game.abandoned", side);
      case DRAW_AGREED -> Text.of("game.drawAgreed");
      case RECORDED_LOSS, RECORDED_DRAW -> Text.of("game.recordedResult");
      case TIME_UP -> seats.size() == 1 ? Text.of("game.timeUp") : Text.of("game.outOfTime", side);
    };
  }

  /** Returns the result, keeping the scores and figures of the position. */
  Status applyTo(Status rulesStatus, Game<?> game) {
    Status result = result(rulesStatus, game.about().seats().size()).because(reason(game));
    if (!rulesStatus.scores().isEmpty()) {
      result = result.withScores(rulesStatus.scores().stream().mapToInt(score -> score).toArray());
    }
    for (Figure figure : rulesStatus.figures()) {
      result = result.withFigure(figure);
    }
    return result;
  }

  private Status result(Status rulesStatus, int seats) {
    OptionalInt winner = opponentOf(seat, seats);
    Status loss = winner.isPresent() ? Status.won(winner.getAsInt()) : Status.lost();
    return switch (cause) {
      case DRAW_AGREED, RECORDED_DRAW -> Status.drawn();
      case RECORDED_LOSS -> loss;
      case RESIGNED, ABANDONED, TIME_UP ->
          seats > 2
              ? lastOfSeveral(rulesStatus, seats)
              : loss.withMatchPoints(conceded(rulesStatus));
    };
  }

  /** The others keep the order of their scores. */
  private Status lastOfSeveral(Status rulesStatus, int seats) {
    List<Integer> scores = rulesStatus.scores();
    return Status.ranked(
        IntStream.range(0, seats)
            .map(
                other ->
                    other == seat ? Integer.MIN_VALUE : scores.isEmpty() ? 0 : scores.get(other))
            .toArray());
  }

  /** Who resigns while behind concedes the present margin, and otherwise the least there is. */
  private int conceded(Status rulesStatus) {
    List<Integer> scores = rulesStatus.scores();
    return seat < scores.size() && scores.stream().anyMatch(score -> score > scores.get(seat))
        ? rulesStatus.matchPoints()
        : 1;
  }
}
