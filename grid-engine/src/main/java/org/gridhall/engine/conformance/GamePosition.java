package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.engine.paint.Diagram;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;

/** A state that a game reached, and the way there. */
final class GamePosition<S> {
  /** What any call costs, however small the board. */
  private static final int LEAST_WEIGHT = 30;

  private final StartSettings settings;
  private final Start<S> start;
  private final List<Move> played;
  private final S state;

  private GamePosition(StartSettings settings, Start<S> start, List<Move> played, S state) {
    this.settings = settings;
    this.start = start;
    this.played = played;
    this.state = state;
  }

  /** Returns a game's first position; empty if the game refuses settings that it may refuse. */
  static <S> Optional<GamePosition<S>> first(Game<S> game, StartSettings settings, long seed) {
    return Violation.at(
        CheckLocation.of(() -> settings.describe(seed)),
        () ->
            settings
                .unlessRefused(() -> settings.start(game, seed))
                .map(start -> of(settings, start)));
  }

  private static <S> GamePosition<S> of(StartSettings settings, Start<S> start) {
    return new GamePosition<>(settings, start, List.of(), start.state());
  }

  /** Makes the deal that waited for this move, and does not play the move yet. */
  Optional<GamePosition<S>> dealtFor(Move move) {
    return Violation.at(
        new CheckLocation(this::describe, sequence().then(move))
            .noting("check.note.firstMove", move),
        () -> {
          Optional<Start<S>> dealt = settings.unlessRefused(() -> start.dealtFor(move));
          Violation.require(dealt.filter(Start::awaitsDeal).isEmpty(), "check.stillAwaitsDeal");
          return dealt.map(made -> of(settings, made));
        });
  }

  GamePosition<S> after(Move move) {
    S next =
        Violation.at(
            playing(move),
            () -> Objects.requireNonNull(rules().play(state, move), "play returned null"));
    return new GamePosition<>(settings, start, sequence().then(move).moves(), next);
  }

  /** Returns this position with a state that the game has imagined for it. */
  GamePosition<S> imagined(S other) {
    return new GamePosition<>(settings, start, played, other);
  }

  StartSettings settings() {
    return settings;
  }

  Start<S> start() {
    return start;
  }

  Game<S> game() {
    return start.game();
  }

  Rules<S> rules() {
    return game().rules();
  }

  S state() {
    return state;
  }

  boolean awaitsDeal() {
    return rules().awaitsDeal(state);
  }

  Status status() {
    return rules().status(state);
  }

  List<Move> moves() {
    return rules().moves(state);
  }

  int seats() {
    return game().about().seats().size();
  }

  int mover() {
    return status().toMove().orElse(0);
  }

  S visibleTo(int seat) {
    return rules().visibleTo(state, seat);
  }

  S visible() {
    return visibleTo(mover());
  }

  Board<?> board() {
    return game().renderer().board(visible());
  }

  int area() {
    Board<?> board = board();
    return board.width() * board.height();
  }

  /** Estimates what one call of the rules costs here, given how many moves there are. */
  int weight(int moves) {
    return LEAST_WEIGHT + area() + moves;
  }

  /** Returns dice that differ from position to position, and never from run to run. */
  Dice dice() {
    return Dice.seeded(~start.seed() + played.size());
  }

  /** Returns what can be told of the state from outside, to notice if it changes later. */
  List<Object> fingerprint() {
    return List.of(state.hashCode(), status(), board().text());
  }

  /** Runs a check, and adds this position to the report if it fails. */
  void verify(Runnable check) {
    Violation.runAt(location(), check);
  }

  CheckLocation location() {
    return new CheckLocation(this::describe, sequence());
  }

  CheckLocation playing(Move move) {
    return new CheckLocation(this::describe, sequence().then(move))
        .noting("check.note.playing", move);
  }

  MoveSequence sequence() {
    return new MoveSequence(settings, start.seed(), played);
  }

  private Text describe() {
    return Violation.lines(
        sequence().describe(orElse(this::movesAsWritten, Text.plain(played.toString()))),
        orElse(() -> Diagram.of(board()), Text.of("check.noBoard")));
  }

  private String movesAsWritten() {
    Referee<S> referee = new Referee<>(game());
    StringJoiner texts = new StringJoiner(" ");
    S replayed = start.state();
    for (Move move : played) {
      texts.add(referee.write(replayed, move));
      replayed = rules().play(replayed, move);
    }
    return texts.toString();
  }

  /** A report must come out even if the game is too broken to help with it. */
  private static Text orElse(Supplier<String> text, Text fallback) {
    try {
      return Text.plain(Violation.at(CheckLocation.of(() -> Text.EMPTY), text));
    } catch (Violation alsoBroken) {
      return fallback;
    }
  }
}
