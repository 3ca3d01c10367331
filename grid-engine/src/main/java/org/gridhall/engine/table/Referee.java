package org.gridhall.engine.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** Says whether a move is legal and why not, and reads and writes moves in a game's own text. */
public final class Referee<S> {
  private static final int MOVES_WORTH_LISTING = 8;

  private static final List<Move> ONLY_A_PASS = List.of(Move.PASS);

  private final Game<S> game;
  private final Rules<S> rules;
  private final int seats;

  public Referee(Game<S> game) {
    this.game = game;
    this.rules = game.rules();
    this.seats = game.about().seats().size();
  }

  public boolean isLegal(S state, Move move) {
    if (move.cells().isEmpty()) {
      return rules.movesWithoutCells(state).contains(move);
    }
    return offBoard(state, move).isEmpty()
        && !rules.status(state).isOver()
        && rules.movesFrom(state, move.cell()).contains(move);
  }

  /** Returns whether the seat to move can do nothing but pass. */
  public boolean mustPass(S state) {
    return seats > 1 && rules.moves(state).equals(ONLY_A_PASS);
  }

  /** Returns whether a state holds anything that some seat may not see. */
  public boolean hasSecrets(S state) {
    return IntStream.range(0, seats).anyMatch(seat -> !rules.visibleTo(state, seat).equals(state));
  }

  /** Returns one sentence on why a move is illegal, from what the mover can see. */
  public Text whyIllegal(S state, Move move) {
    Status status = rules.status(state);
    if (status.isOver()) {
      return Text.of("game.over");
    }
    S visible = rules.visibleTo(state, status.toMove().orElse(0));
    return offBoard(state, move)
        .map(cell -> Text.of("game.offBoard", cell.toString()))
        .or(() -> rules.objection(visible, move).map(Mistake::phrase).map(Text::of))
        .orElseGet(() -> alternatives(visible, move, visible.equals(state)));
  }

  public Move read(S state, String text) {
    Optional<Notation<S>> notation = game.notation();
    return notation.isPresent() ? notation.get().readMove(state, text.strip()) : Move.parse(text);
  }

  /** Returns the move that a text means, if it is a legal one. */
  public Optional<Move> readLegal(S state, String text) {
    try {
      return Optional.of(read(state, text)).filter(move -> isLegal(state, move));
    } catch (BadInputException noMove) {
      return Optional.empty();
    }
  }

  public String write(S state, Move move) {
    return game.notation().map(own -> own.writeMove(state, move)).orElseGet(move::toString);
  }

  /**
   * Returns the first moves of an advisor's line, with any forced pass that it leaves out. They
   * stop where a secret that the advisor could not see makes a move illegal.
   */
  public List<RecordedMove> follow(S from, List<Move> line, int most) {
    List<RecordedMove> moves = new ArrayList<>();
    S state = from;
    int next = 0;
    while (next < line.size() && moves.size() < most && !rules.awaitsDeal(state)) {
      Move move = mustPass(state) ? Move.PASS : line.get(next);
      if (!isLegal(state, move)) {
        break;
      }
      next += move.equals(line.get(next)) ? 1 : 0;
      int seat = rules.status(state).toMove().orElse(0);
      moves.add(new RecordedMove(move, write(state, move), seat, 0, Annotation.NONE));
      state = rules.play(state, move);
    }
    return moves;
  }

  /** Returns what the game's players call a cell. */
  public String name(Cell cell) {
    return game.notation().map(own -> own.cellName(cell)).orElseGet(cell::toString);
  }

  private Optional<Cell> offBoard(S state, Move move) {
    Board<?> board = game.renderer().board(rules.visibleTo(state, 0));
    for (Cell cell : move.cells()) {
      if (!board.contains(cell)) {
        return Optional.of(cell);
      }
    }
    return Optional.empty();
  }

  /** A game writes its moves from the whole state, so its text could give a secret away. */
  private Text alternatives(S visible, Move attempt, boolean seesAll) {
    List<Move> nearby =
        attempt.cells().isEmpty() ? List.of() : rules.movesFrom(visible, attempt.cell());
    List<Move> legal = nearby.isEmpty() ? rules.moves(visible) : nearby;
    if (legal.isEmpty() || legal.size() > MOVES_WORTH_LISTING) {
      return Text.of("game.illegal");
    }
    String list =
        legal.stream()
            .map(move -> seesAll ? write(visible, move) : move.toString())
            .collect(Collectors.joining(", "));
    return Text.of(nearby.isEmpty() ? "game.legalHere" : "game.legalFromCell", list);
  }
}
