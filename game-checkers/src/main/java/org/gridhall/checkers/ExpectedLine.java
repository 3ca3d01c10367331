package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;

/** The moves that a search expects, and what they win and lose for the side that begins. */
final class ExpectedLine {
  private static final CheckersRules RULES = new CheckersRules();

  private static final int MAN = 100;

  private final int score;
  private final boolean wins;
  private final List<Move> moves = new ArrayList<>();

  /** The position before each move, and the last one. */
  private final List<Position> positions = new ArrayList<>();

  /**
   * The captures that a line begins with.
   *
   * @param forced whether the opponent has no choice on the way
   * @param cells where the pieces that are taken stand at the start
   */
  record Exchange(List<Piece> given, List<Piece> taken, boolean forced, List<Cell> cells) {
    int gain() {
      return taken.size() - given.size();
    }
  }

  ExpectedLine(Position start, SearchResult found) {
    this.score = found.score();
    this.wins = found.isDecisive() && score > 0;
    Position position = start;
    positions.add(position);
    for (long ply : found.line()) {
      Move move = Bitboards.move(position, ply);
      position = RULES.play(position, move);
      moves.add(move);
      positions.add(position);
    }
  }

  List<Move> moves() {
    return moves;
  }

  /** Tells whether the side that begins is proven to win. */
  boolean wins() {
    return wins;
  }

  Move first() {
    return moves.get(0);
  }

  Position before() {
    return positions.get(0);
  }

  Position after() {
    return positions.get(1);
  }

  /**
   * Returns the run of captures that the first move makes or offers, if the line sees it through.
   * It takes in further sacrifices if they pay for the first.
   */
  Optional<Exchange> exchange() {
    List<Integer> rests = rests();
    if (rests.isEmpty() || (rests.get(0) == 1 && !Routes.isJump(first()))) {
      return Optional.empty();
    }
    int end =
        rests.stream()
            .filter(ply -> gainAt(ply) >= 0 && repliesAreCapturesUpTo(ply))
            .findFirst()
            .orElse(rests.get(0));
    return Optional.of(exchangeUpTo(end));
  }

  /** Returns by how many pieces the first mover's lead has grown when the line comes to rest. */
  int gain() {
    List<Integer> rests = rests();
    return rests.isEmpty() ? 0 : gainAt(rests.get(rests.size() - 1));
  }

  /** Tells whether the line wins pieces, and its score shows that they come at no great price. */
  boolean gainsForGood() {
    return gain() > 0 && score > MAN * before().lead(before().mover()) + MAN / 2;
  }

  /** Returns within how many moves of each side the {@link #gain} is first reached. */
  int movesToGain() {
    int gain = gain();
    return (rests().stream().filter(ply -> gainAt(ply) == gain).findFirst().orElse(0) + 1) / 2;
  }

  /** Returns within how many of its side's moves the piece that moves first steps to a crown. */
  OptionalInt movesToCrown() {
    Cell square = first().cell();
    for (int ply = 0; ply < moves.size(); ply++) {
      Move move = moves.get(ply);
      boolean jumpsLater = ply > 0 && move.cell().equals(square) && Routes.isJump(move);
      if (jumpsLater || Routes.captured(move).contains(square)) {
        break;
      }
      if (move.cell().equals(square)) {
        if (crowns(ply)) {
          return OptionalInt.of(ply / 2 + 1);
        }
        square = move.lastCell();
      }
    }
    return OptionalInt.empty();
  }

  /** Tells whether the opponent gets a new king. */
  boolean concedesKing() {
    return IntStream.range(0, moves.size()).anyMatch(ply -> ply % 2 == 1 && crowns(ply));
  }

  private boolean crowns(int ply) {
    Position position = positions.get(ply);
    Move move = moves.get(ply);
    return !position.board().at(move.cell()).isKing() && position.mover().crownsOn(move.lastCell());
  }

  private Exchange exchangeUpTo(int end) {
    List<Piece> given = new ArrayList<>();
    List<Piece> taken = new ArrayList<>();
    List<Cell> cells = new ArrayList<>();
    Map<Cell, Cell> origins = new HashMap<>();
    boolean forced = true;
    for (int ply = 0; ply < end; ply++) {
      Move move = moves.get(ply);
      Position position = positions.get(ply);
      for (Cell square : Routes.captured(move)) {
        (ply % 2 == 0 ? taken : given).add(position.board().at(square));
        cells.add(origins.getOrDefault(square, square));
      }
      origins.put(move.lastCell(), origins.getOrDefault(move.cell(), move.cell()));
      forced &= ply % 2 == 0 || position.moves().size() == 1;
    }
    return new Exchange(given, taken, forced, cells);
  }

  /** Returns after which numbers of plies no capture is due. */
  private List<Integer> rests() {
    return IntStream.range(1, positions.size())
        .filter(ply -> !Bitboards.pieces(positions.get(ply)).mustCapture())
        .boxed()
        .toList();
  }

  private boolean repliesAreCapturesUpTo(int end) {
    return IntStream.range(0, end).allMatch(ply -> ply % 2 == 0 || Routes.isJump(moves.get(ply)));
  }

  private int gainAt(int ply) {
    Side side = before().mover();
    return positions.get(ply).lead(side) - before().lead(side);
  }
}
