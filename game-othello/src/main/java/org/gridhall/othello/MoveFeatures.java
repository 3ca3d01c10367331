package org.gridhall.othello;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Phrase;

/** What a player can see to be good or bad about a move. Each remark is checked on the board. */
final class MoveFeatures {

  /** With more moves than this, comparing the replies to each is slow and tells a player little. */
  private static final int MOST_COMPARED = 40;

  private final Position before;
  private final Cell cell;
  private final Position after;
  private final List<Cell> replies;
  private final Phrase opponent;

  /**
   * A sentence about a move, given the words that name the move, and the cells that it speaks of.
   */
  record Remark(UnaryOperator<Phrase> sentence, List<Cell> cells) {
    Phrase about(Phrase subject) {
      return sentence.apply(subject);
    }
  }

  MoveFeatures(Position before, Cell cell) {
    this.before = before;
    this.cell = cell;
    this.after = before.after(cell);
    this.replies = after.placements();
    this.opponent = after.mover().side();
  }

  /**
   * Returns the weightiest thing that can be said for the move, to its player or to an onlooker.
   */
  Remark merit(boolean toPlayer) {
    return takesCorner()
        .or(this::forcesPass)
        .or(this::winsCorner)
        .or(this::deniesCorner)
        .or(this::extendsEdge)
        .or(this::leavesFewest)
        .or(this::opensNothing)
        .or(this::staysInside)
        .or(() -> gainsMoves(toPlayer))
        .or(this::keepsCornersShut)
        .or(this::flipsFewest)
        .or(() -> remark("merit.plain", replies, before.flips(cell).size(), replies.size()))
        .orElseThrow();
  }

  /** Returns what the move visibly does worse than another, if anything. */
  Optional<Remark> faultBeside(MoveFeatures better) {
    List<Cell> offered = without(openCorners(after), openCorners(better.after));
    if (!offered.isEmpty()) {
      return remark("fault.offersCorner", offered, offered.get(0));
    }
    List<Cell> exposed =
        corners().stream().filter(this::touches).filter(each -> !better.touches(each)).toList();
    if (!exposed.isEmpty()) {
      return remark("fault.besideCorner", exposed, exposed.get(0));
    }
    return replies.size() > better.replies.size() + 1
        ? remark("fault.givesChoice", replies, replies.size())
        : Optional.empty();
  }

  /** Returns a corner that the opponent can take in reply. */
  Optional<Cell> cornerOffered() {
    return openCorners(after).stream().findFirst();
  }

  private Optional<Remark> takesCorner() {
    return corners().contains(cell) ? remark("merit.corner", List.of()) : Optional.empty();
  }

  private Optional<Remark> forcesPass() {
    return replies.isEmpty() ? remark("merit.forcesPass", List.of()) : Optional.empty();
  }

  private Optional<Remark> winsCorner() {
    return without(corners(), openCorners(before)).stream()
        .filter(corner -> replies.stream().allMatch(reply -> after.after(reply).canPlace(corner)))
        .findFirst()
        .flatMap(corner -> remark("merit.winsCorner", List.of(corner), corner));
  }

  private Optional<Remark> deniesCorner() {
    List<Cell> threatened = openCorners(before.passed());
    return !threatened.isEmpty() && openCorners(after).isEmpty()
        ? remark("merit.deniesCorner", threatened, threatened.get(0))
        : Optional.empty();
  }

  private Optional<Remark> extendsEdge() {
    List<Cell> gained = without(stableEdgeDiscs(after.board()), stableEdgeDiscs(before.board()));
    return gained.isEmpty() ? Optional.empty() : remark("merit.edge", gained, gained.size());
  }

  private Optional<Remark> leavesFewest() {
    return beatsEveryRival(rival -> before.after(rival).placements().size() > replies.size())
        ? remark("merit.leastChoice", replies, replies.size())
        : Optional.empty();
  }

  private Optional<Remark> opensNothing() {
    return before.passed().placements().containsAll(replies)
        ? remark("merit.opensNothing", List.of())
        : Optional.empty();
  }

  private Optional<Remark> staysInside() {
    List<Cell> flips = before.flips(cell);
    Board<Disc> board = after.board();
    boolean enclosed =
        flips.stream()
            .flatMap(flip -> board.neighbours(flip, Direction.ALL).stream())
            .noneMatch(beside -> board.at(beside) == Disc.NONE);
    return enclosed ? remark("merit.inside", flips) : Optional.empty();
  }

  private Optional<Remark> keepsCornersShut() {
    if (!openCorners(after).isEmpty()) {
      return Optional.empty();
    }
    List<Cell> careless =
        rivals().stream()
            .filter(rival -> !openCorners(before.after(rival)).isEmpty())
            .limit(2)
            .toList();

    return careless.isEmpty()
        ? Optional.empty()
        : remark("merit.cornersShut", careless, Phrase.alternatives(careless));
  }

  private Optional<Remark> gainsMoves(boolean toPlayer) {
    List<Cell> later = after.passed().placements();
    List<Cell> opened = without(later, before.placements());
    return opened.size() > 1 && later.size() > before.placements().size()
        ? remark(
            toPlayer ? "merit.yourMoves" : "merit.moves",
            opened,
            opened.size(),
            before.mover().side())
        : Optional.empty();
  }

  private Optional<Remark> flipsFewest() {
    List<Cell> flips = before.flips(cell);
    return flips.size() == 1
            && 2 * before.count(Disc.NONE) > before.board().width() * before.board().height()
        ? remark("merit.oneDisc", flips)
        : Optional.empty();
  }

  private boolean beatsEveryRival(Predicate<Cell> isWorse) {
    List<Cell> rivals = rivals();
    return rivals.size() < MOST_COMPARED && rivals.stream().allMatch(isWorse);
  }

  private List<Cell> rivals() {
    return without(before.placements(), List.of(cell));
  }

  /** Returns the mover's discs that run along an edge from a corner of its own. */
  private List<Cell> stableEdgeDiscs(Board<Disc> board) {
    Set<Cell> discs = new LinkedHashSet<>();
    for (Cell corner : corners()) {
      for (Direction along : Direction.SIDES) {
        for (Cell next = corner; board.holds(next, before.mover()); next = next.step(along)) {
          discs.add(next);
        }
      }
    }
    return List.copyOf(discs);
  }

  private boolean touches(Cell corner) {
    return after.board().at(corner) == Disc.NONE
        && after.board().neighbours(corner, Direction.ALL).contains(cell);
  }

  private List<Cell> openCorners(Position position) {
    return corners().stream().filter(position::canPlace).toList();
  }

  private List<Cell> corners() {
    int right = before.board().width() - 1;
    int bottom = before.board().height() - 1;
    return List.of(
        new Cell(0, 0), new Cell(right, 0), new Cell(0, bottom), new Cell(right, bottom));
  }

  private static List<Cell> without(List<Cell> cells, List<Cell> unwanted) {
    return cells.stream().filter(each -> !unwanted.contains(each)).toList();
  }

  /** In a remark's message the move is argument 0, the opponent 1, and the details follow. */
  private Optional<Remark> remark(String key, List<Cell> cells, Object... details) {
    return Optional.of(
        new Remark(
            subject ->
                Messages.get(
                    key, Stream.concat(Stream.of(subject, opponent), Stream.of(details)).toArray()),
            cells));
  }
}
