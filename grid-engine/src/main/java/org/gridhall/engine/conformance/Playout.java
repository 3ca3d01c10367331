package org.gridhall.engine.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.jspecify.annotations.Nullable;

/**
 * One game. Where the deal waited for the first move, the first turn is the stand-in, which has no
 * move, and the second is the deal.
 */
record Playout<S>(List<Turn<S>> turns) {
  /** Random play hardly ever ends in some games. */
  private static final int MOST_MOVES = 250;

  /** The weight of all the games with the same settings: about ten turns on the largest board. */
  private static final int WEIGHT_PER_SETTINGS = 120_000;

  /**
   * A position, as it was when it was reached.
   *
   * @param move what was played on its state, if anything
   */
  record Turn<S>(
      GamePosition<S> position, @Nullable Move move, int weight, List<Object> fingerprint) {}

  /** Plays the games of some settings, fewer and shorter ones on a large board. */
  static <S> List<Playout<S>> playAll(Game<S> game, StartSettings settings) {
    List<Playout<S>> playouts = new ArrayList<>();
    long left = WEIGHT_PER_SETTINGS;
    for (int number = 0; number < settings.games() && left > 0; number++) {
      Optional<GamePosition<S>> first =
          GamePosition.first(game, settings, StartSettings.seed(number));
      if (first.isPresent()) {
        Dice dice = first.get().dice();
        Playout<S> playout =
            play(first.get(), legal -> Optional.of(pick(legal, dice)), MOST_MOVES, left);
        playouts.add(playout);
        left -= playout.weight();
      }
    }
    return playouts;
  }

  /** Plays until the game ends, the player stops, or so many moves are made. */
  static <S> Playout<S> play(GamePosition<S> first, Player player, int mostMoves) {
    return play(first, player, mostMoves, WEIGHT_PER_SETTINGS);
  }

  private static <S> Playout<S> play(
      GamePosition<S> first, Player player, int mostMoves, long allowance) {
    List<Turn<S>> turns = new ArrayList<>();
    long left = allowance;
    GamePosition<S> next = first;
    while (next != null) {
      GamePosition<S> position = next;
      // However heavy the game, one move is played.
      int moved = position.sequence().moves().size();
      boolean goOn = moved < mostMoves && (moved == 0 || left > 0);
      next =
          Violation.at(position.location(), () -> takeTurn(position, player, goOn, turns))
              .orElse(null);
      left -= turns.get(turns.size() - 1).weight();
    }
    return new Playout<>(turns);
  }

  /** Records a position, and returns the next unless the game ends here. */
  private static <S> Optional<GamePosition<S>> takeTurn(
      GamePosition<S> position, Player player, boolean goOn, List<Turn<S>> turns) {
    List<Move> moves = position.moves();
    Move move = null;
    if (goOn && !moves.isEmpty() && !position.status().isOver()) {
      Move firstMove = turns.size() == 1 ? position.start().firstMove() : null;
      move = firstMove != null ? firstMove : player.choose(moves).orElse(null);
    }
    boolean waits = position.awaitsDeal();
    Violation.require(!waits || turns.isEmpty(), "check.lateDeal");
    turns.add(
        new Turn<>(
            position, waits ? null : move, position.weight(moves.size()), position.fingerprint()));
    if (move == null) {
      return Optional.empty();
    }
    return waits ? position.dealtFor(move) : Optional.of(position.after(move));
  }

  /** Picks a verb and then a move, so that a rare verb is not drowned by a common one. */
  static Move pick(List<Move> moves, Dice dice) {
    String verb = dice.pick(moves.stream().map(Move::verb).distinct().toList());
    return dice.pick(moves.stream().filter(move -> move.verb().equals(verb)).toList());
  }

  GamePosition<S> first() {
    return turns.get(0).position();
  }

  /**
   * Returns turns from the first to the last, evenly spread, of about this weight in all; just the
   * last where each is very heavy.
   */
  List<Turn<S>> sample(int allowance) {
    if (weight() / turns.size() > WEIGHT_PER_SETTINGS) {
      return List.of(turns.get(turns.size() - 1));
    }
    int count = (int) Math.max(2, (long) allowance * turns.size() / weight());
    if (count >= turns.size()) {
      return turns;
    }
    return IntStream.range(0, count)
        .mapToObj(i -> turns.get(i * (turns.size() - 1) / (count - 1)))
        .toList();
  }

  /** Checks the positions of a {@link #sample}. */
  void verifySample(int allowance, Consumer<GamePosition<S>> check) {
    sample(allowance).forEach(turn -> turn.position().verify(() -> check.accept(turn.position())));
  }

  /** Checks each move that was played, with the positions before and after it. */
  void verifySteps(StepCheck<S> check) {
    for (int i = 1; i < turns.size(); i++) {
      GamePosition<S> before = turns.get(i - 1).position();
      GamePosition<S> after = turns.get(i).position();
      Move move = turns.get(i - 1).move();
      if (move != null) {
        Violation.runAt(before.playing(move), () -> check.verify(before, move, after));
      }
    }
  }

  private long weight() {
    return turns.stream().mapToLong(Turn::weight).sum();
  }

  /** Chooses one of the legal moves, or none to stop. */
  interface Player {
    Optional<Move> choose(List<Move> legal);
  }

  /** A check of one move that was played. */
  interface StepCheck<S> {
    void verify(GamePosition<S> before, Move move, GamePosition<S> after);
  }
}
