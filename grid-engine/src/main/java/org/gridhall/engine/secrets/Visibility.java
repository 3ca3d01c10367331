package org.gridhall.engine.secrets;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.Referee;

/**
 * Says who may know a played move, and what spectators may see. It takes whole states. In a game
 * with secrets one answer may try thousands of moves, so keep it with the move.
 */
public final class Visibility<S> {
  /** How many states that fit a seat's view are made up, to see what the seat could tell. */
  private static final int IMAGINED_STATES = 6;

  /** Bounds the moves that are tried in one of them: their number times the board's cells. */
  private static final int WEIGHT_PER_STATE = 200_000;

  private final Game<S> game;
  private final Rules<S> rules;
  private final Referee<S> referee;
  private final int seats;

  public Visibility(Game<S> game) {
    this.game = game;
    this.rules = game.rules();
    this.referee = new Referee<>(game);
    this.seats = game.about().seats().size();
  }

  /** Returns whether the seats see different things, so that they cannot share a screen. */
  public boolean seatsSeeDifferently(S state) {
    S first = rules.visibleTo(state, 0);
    return IntStream.range(1, seats).anyMatch(seat -> !rules.visibleTo(state, seat).equals(first));
  }

  /**
   * Returns a played move's text for a seat; empty if the move is secret from it, and with it its
   * cells, motions and sounds.
   */
  public Optional<String> moveForSeat(int seat, S before, Move move, S after) {
    if (seat == mover(before) || isPublic(before, move, after)) {
      return Optional.of(referee.write(before, move));
    }
    return textIfShown(IntStream.of(seat), before, move, after);
  }

  /** Returns a played move's text if every seat may know it. */
  public Optional<String> moveForSpectators(S before, Move move, S after) {
    if (isPublic(before, move, after)) {
      return Optional.of(referee.write(before, move));
    }
    int mover = mover(before);
    return textIfShown(
        IntStream.range(0, seats).filter(seat -> seat != mover), before, move, after);
  }

  /**
   * Returns the state without any seat's secrets, to be used like a visible one. It is empty unless
   * each seat could work out the very same from its own view, which proves that it holds no secret.
   */
  public Optional<S> stateForSpectators(S state) {
    if (!seatsSeeDifferently(state)) {
      return Optional.of(rules.visibleTo(state, 0));
    }
    return Faults.get(
        () -> {
          S common = withoutSecrets(state);
          boolean knownToAll =
              IntStream.range(0, seats)
                  .allMatch(seat -> withoutSecrets(rules.visibleTo(state, seat)).equals(common));
          // No seat ever gets this state, so the game may be unable to show it.
          rules.status(common);
          game.renderer().board(common);
          return Optional.of(common).filter(safe -> knownToAll);
        },
        unable -> Optional.empty());
  }

  private S withoutSecrets(S state) {
    S rest = state;
    for (int seat = 0; seat < seats; seat++) {
      rest = rules.visibleTo(rest, seat);
    }
    return rest;
  }

  private boolean isPublic(S before, Move move, S after) {
    return seats == 1
        || !(referee.hasSecrets(before) || referee.hasSecrets(after))
        || rules.isPublic(before, move);
  }

  /** The game's own text is written from the whole state, so it may say more than the view does. */
  private Optional<String> textIfShown(IntStream viewers, S before, Move move, S after) {
    boolean sameViews = !seatsSeeDifferently(before) && !seatsSeeDifferently(after);
    boolean shown =
        viewers.allMatch(
            seat ->
                Faults.get(
                    () -> {
                      List<S> states = sameViews ? List.of(before) : imagined(before, seat);
                      return isOnlyExplanation(move, states, rules.visibleTo(after, seat), seat);
                    },
                    cannotBeImagined -> false));
    if (!shown) {
      return Optional.empty();
    }
    return Optional.of(sameViews ? referee.write(before, move) : move.toString());
  }

  /** These follow from the seat's view alone, so no answer that rests on them tells a secret. */
  private List<S> imagined(S state, int seat) {
    S visible = rules.visibleTo(state, seat);
    Dice dice = Dice.seeded(0);
    return Stream.generate(() -> rules.imagine(visible, dice))
        .limit(IMAGINED_STATES)
        .distinct()
        .toList();
  }

  /** Returns whether this move, and no other, leads from one of these states to a seat's view. */
  private boolean isOnlyExplanation(Move move, List<S> states, S view, int seat) {
    Board<?> board = game.renderer().board(view);
    int limit = WEIGHT_PER_STATE / (board.width() * board.height());
    boolean explains = false;
    for (S state : states) {
      for (Move tried : candidates(state, move, limit)) {
        if (rules.visibleTo(rules.play(state, tried), seat).equals(view)) {
          if (!tried.equals(move)) {
            return false;
          }
          explains = true;
        }
      }
    }
    return explains;
  }

  /** Returns the legal moves; of too many, those that share a cell with this one, and a sample. */
  private List<Move> candidates(S state, Move move, int limit) {
    List<Move> listed = rules.moves(state);
    List<Move> alike =
        move.cells().isEmpty()
            ? rules.movesWithoutCells(state)
            : rules.movesFrom(state, move.cell());
    Stream<Move> sharing =
        listed.stream().filter(other -> !Collections.disjoint(other.cells(), move.cells()));
    Stream<Move> sample = Dice.seeded(0).shuffled(listed).stream().limit(limit);
    return Stream.of(alike.stream(), sharing, sample).flatMap(some -> some).distinct().toList();
  }

  private int mover(S state) {
    return rules.status(state).toMove().orElse(0);
  }
}
