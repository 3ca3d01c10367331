package org.gridhall.checkers;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridhall.checkers.ExpectedLine.Exchange;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/**
 * What a player can see to be good or bad about a line's first move. A remark is true of the board,
 * or says that it rests on the line.
 */
final class MoveFeatures {

  private static final Set<Integer> DOUBLE_CORNERS = Set.of(1, 5, 28, 32);
  private static final Set<Integer> CENTRE = Set.of(10, 11, 14, 15, 18, 19, 22, 23);

  /** A crown further off than this is no reason for a move. */
  private static final int MOVES_TO_CROWN = 4;

  private final ExpectedLine line;
  private final Position before;
  private final Position after;
  private final Move move;
  private final Side mover;
  private final Phrase opponent;

  /**
   * A sentence about a move, given the word that stands for the move, and the squares that it
   * speaks of.
   */
  record Remark(UnaryOperator<Phrase> sentence, List<Cell> cells) {
    Phrase aboutThis() {
      return sentence.apply(Messages.get("subject.this"));
    }

    /** Is for a move that the sentence before has named. */
    Phrase aboutIt() {
      return sentence.apply(Messages.get("subject.it"));
    }
  }

  MoveFeatures(ExpectedLine line) {
    this.line = line;
    this.before = line.before();
    this.after = line.after();
    this.move = line.first();
    this.mover = before.mover();
    this.opponent = mover.other().title();
  }

  /** Returns the weightiest thing that can be said for the move. */
  Remark merit() {
    if (Routes.isJump(move) || !victims(after).isEmpty()) {
      return line.exchange().map(this::trade).orElseGet(this::firstCapture);
    }
    return crowning()
        .or(this::laterGain)
        .or(this::rescue)
        .or(this::threat)
        .or(this::onlySafeMove)
        .or(this::runForCrown)
        .orElseGet(() -> before.board().at(move.cell()).isKing() ? kingsPlace() : mansPlace());
  }

  /** Returns what the move visibly does worse than the first move of another line, if anything. */
  Optional<Remark> faultBeside(ExpectedLine better) {
    if (line.gain() < Math.min(0, better.gain())) {
      return line.exchange()
          .filter(exchange -> exchange.gain() < 0)
          .map(this::loss)
          .or(
              () ->
                  Optional.of(
                      remark("fault.loses", List.of(), pieces(-line.gain()), line.movesToGain())));
    }
    return line.concedesKing() && !better.concedesKing()
        ? Optional.of(remark("fault.concedesKing", List.of()))
        : Optional.empty();
  }

  private Remark trade(Exchange exchange) {
    Phrase given = named(exchange.given());
    Phrase taken = named(exchange.taken());
    List<Cell> cells = exchange.cells();
    if (exchange.given().isEmpty()) {
      return remark(crownsNow() ? "merit.takesAndCrowns" : "merit.takes", cells, taken);
    }
    if (exchange.gain() < 0 && line.wins()) {
      return remark("merit.givesToWin", cells, given);
    }
    if (exchange.gain() < 0) {
      String key = exchange.taken().isEmpty() ? "merit.gift" : "merit.sacrifice";
      return remark(key, cells, given, taken, line.gain() >= 0);
    }
    if (exchange.gain() > 0) {
      return remark(
          Routes.isJump(move) ? "merit.winsTrade" : "merit.shot",
          cells,
          given,
          taken,
          exchange.forced());
    }
    if (line.gainsForGood()) {
      return remark(
          "merit.tradeAndGain",
          cells,
          given,
          taken,
          pieces(line.gain()),
          line.movesToGain(),
          before.lead(mover) < 0);
    }
    return remark(
        before.lead(mover) > 0 ? "merit.tradeAhead" : "merit.trade",
        cells,
        given,
        taken,
        exchange.forced());
  }

  /** For a line that the search had no time to see through. */
  private Remark firstCapture() {
    return Routes.isJump(move)
        ? marking("merit.jumps", Routes.captured(move))
        : remark("merit.makesJump", List.of());
  }

  private Remark loss(Exchange exchange) {
    return remark(
        exchange.taken().isEmpty() ? "fault.gift" : "fault.badTrade",
        exchange.cells(),
        named(exchange.given()),
        named(exchange.taken()));
  }

  private Optional<Remark> crowning() {
    return crownsNow() ? Optional.of(remark("merit.crowns", List.of())) : Optional.empty();
  }

  private boolean crownsNow() {
    return line.movesToCrown().orElse(0) == 1;
  }

  private Optional<Remark> laterGain() {
    return line.gainsForGood()
        ? Optional.of(
            remark(
                "merit.gain",
                List.of(),
                pieces(line.gain()),
                line.movesToGain(),
                before.lead(mover) < 0))
        : Optional.empty();
  }

  private Optional<Remark> rescue() {
    List<Cell> threatened = victims(new Position(before.board(), mover.other()));
    return threatened.isEmpty()
        ? Optional.empty()
        : Optional.of(marking("merit.saves", threatened));
  }

  private Optional<Remark> threat() {
    List<Cell> prey = victims(new Position(after.board(), mover));
    return prey.isEmpty() ? Optional.empty() : Optional.of(marking("merit.threatens", prey));
  }

  private Optional<Remark> onlySafeMove() {
    Pieces pieces = Bitboards.pieces(before);
    List<Long> plies = pieces.moves();
    long safe = plies.stream().filter(ply -> !pieces.after(ply).mustCapture()).count();
    return safe == 1 && plies.size() > 1
        ? Optional.of(remark("merit.onlySafe", List.of()))
        : Optional.empty();
  }

  private Optional<Remark> runForCrown() {
    int moves = line.movesToCrown().orElse(Integer.MAX_VALUE);
    return moves <= MOVES_TO_CROWN
        ? Optional.of(remark("merit.runs", List.of(), moves))
        : Optional.empty();
  }

  private Remark kingsPlace() {
    int square = Squares.number(move.lastCell());
    int lead = before.lead(mover);
    String key = "merit.kingMoves";
    if (lead <= 0 && DOUBLE_CORNERS.contains(square)) {
      key = "merit.kingShelters";
    } else if (lead >= 0 && stepsToPrey(move.lastCell()) < stepsToPrey(move.cell())) {
      key = "merit.kingCloses";
    } else if (CENTRE.contains(square)) {
      key = "merit.kingCentre";
    }
    return remark(key, List.of());
  }

  private Remark mansPlace() {
    Cell square = move.lastCell();
    Board<Piece> board = after.board();
    List<Cell> backed =
        board.neighbours(square, mover.forward()).stream()
            .filter(ahead -> mover.owns(board.at(ahead)) && !isOnEdge(ahead))
            .toList();
    if (!backed.isEmpty()) {
      return marking("merit.backsUp", backed);
    }
    String key = "merit.manAdvances";
    if (isOnEdge(square)) {
      key = "merit.manSide";
    } else if (CENTRE.contains(Squares.number(square))) {
      key = "merit.manCentre";
    }
    return remark(key, List.of());
  }

  private int stepsToPrey(Cell from) {
    return before.board().cells(mover.other()::owns).stream()
        .mapToInt(
            prey ->
                Math.max(
                    Math.abs(prey.column() - from.column()), Math.abs(prey.row() - from.row())))
        .min()
        .orElse(0);
  }

  private static boolean isOnEdge(Cell square) {
    int last = Squares.PER_SIDE - 1;
    return square.column() % last == 0 || square.row() % last == 0;
  }

  /** Returns the squares of all the pieces that the side to move could jump. */
  private static List<Cell> victims(Position position) {
    return position.moves().stream()
        .flatMap(jump -> Routes.captured(jump).stream())
        .distinct()
        .toList();
  }

  /** In a remark's message the move is argument 0, the opponent 1, and the details follow. */
  private Remark remark(String key, List<Cell> cells, Object... details) {
    return new Remark(
        subject ->
            Messages.get(
                key, Stream.concat(Stream.of(subject, opponent), Stream.of(details)).toArray()),
        cells);
  }

  /** Returns a remark about the pieces on some squares, which it marks. */
  private Remark marking(String key, List<Cell> squares) {
    List<Piece> pieces = squares.stream().map(before.board()::at).toList();
    return remark(key, squares, Messages.get("marked." + kind(pieces), pieces.size()));
  }

  private static Phrase named(List<Piece> pieces) {
    return Messages.get("count." + kind(pieces), pieces.size());
  }

  private static Phrase pieces(int count) {
    return Messages.get("count.pieces", count);
  }

  private static String kind(List<Piece> pieces) {
    long kings = pieces.stream().filter(Piece::isKing).count();
    return kings == 0 ? "men" : kings == pieces.size() ? "kings" : "pieces";
  }
}
