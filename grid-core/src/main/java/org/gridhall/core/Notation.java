package org.gridhall.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How a game's positions and moves are written. A position text is a start, not a whole state: it
 * is one line, with secrets but with no score or history. Texts end up in players' files, so what
 * was once written must stay readable.
 *
 * @param <S> the game's state
 */
public interface Notation<S> {
  /**
   * Returns the position text of a state. Reading it and writing the result gives it again, and
   * reading a dealt state's text gives that very state.
   */
  String write(S state);

  /**
   * Returns the state that a position text starts. The text decides the size and the contents, so
   * {@linkplain Deal#settle settle} those options; the others come from the deal.
   *
   * @throws BadInputException if the text is not a position of this game
   */
  S read(String text, Deal deal);

  /**
   * Returns the position text of a board as the command line draws it. Override it if position
   * texts are more than the rows.
   *
   * @param rows the tiles' symbols, in rows joined by slashes
   * @throws BadInputException if the rows are no board of this game
   */
  default String fromDiagram(String rows, int toMove) {
    return rows;
  }

  /**
   * Returns, by key, true values for the options that promise something of a deal, such as its
   * difficulty. The host sets them for a position that was typed or read from a file.
   */
  default Map<String, String> checkedOptions(S state) {
    return Map.of();
  }

  /**
   * Returns by how much a game is won as other programs count it, if not by its match points. The
   * Go Text Protocol reports this.
   */
  default OptionalInt winningMargin(S state) {
    return OptionalInt.empty();
  }

  /**
   * Returns the common name of the opening that is defined by just this position, such as "Tiger".
   * Go by the position in each of its symmetries, so that the order of moves does not matter. The
   * host asks about the positions of a game's first 60 moves, and shows the last name that it got,
   * so later positions need none. It must be quick. A solo game is not asked.
   */
  default Optional<String> openingName(S state) {
    return Optional.empty();
  }

  /**
   * Returns whether a game for two gives each move a number of its own, and none to a pass. By
   * default a number goes to a pair of moves, as in chess. Other games number each move.
   */
  default boolean numbersEachMove() {
    return false;
  }

  /**
   * Returns the tiles with which a player sets up a position, beginning with that of an empty cell.
   * Each {@linkplain Tile#paint paints itself}, and the board that they make is read through {@link
   * #fromDiagram}. With none listed, the host offers those that it meets in random play.
   */
  default List<Tile> palette() {
    return List.of();
  }

  /** Returns what players call a cell, for screen readers. */
  default String cellName(Cell cell) {
    return cell.toString();
  }

  /** Returns the text of a legal move, without spaces. */
  default String writeMove(S state, Move move) {
    return move.toString();
  }

  /**
   * Returns the move that a text means in a state. The host then checks that it is legal.
   *
   * @throws BadInputException if the text is no move, or could be several
   */
  default Move readMove(S state, String text) {
    return Move.parse(text);
  }

  /** Returns the formats of other programs' files that the game reads or writes. */
  default List<FileFormat> formats() {
    return List.of();
  }
}
