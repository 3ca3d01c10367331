package org.gridhall.engine.search;

import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.engine.fixture.Spot;

/** A game whose state is a short text, and whose moves are numbered. */
abstract class TextGame implements Game<String>, Rules<String> {
  private final String start;
  private final boolean forTwo;

  TextGame(String start, boolean forTwo) {
    this.start = start;
    this.forTwo = forTwo;
  }

  static Move move(int index) {
    return Move.of(new Cell(index, 0));
  }

  static int index(Move move) {
    return move.cell().column();
  }

  static String with(String state, int index, char symbol) {
    return state.substring(0, index) + symbol + state.substring(index + 1);
  }

  abstract IntStream choices(String state);

  @Override
  public About about() {
    About about = About.of("text", "Text", "A fixture.");
    return forTwo ? about.withSeats("First", "Second") : about;
  }

  @Override
  public Rules<String> rules() {
    return this;
  }

  @Override
  public Renderer<String> renderer() {
    return state -> Board.filled(100, 1, Spot.EMPTY);
  }

  @Override
  public String start(Deal deal) {
    return start;
  }

  @Override
  public List<Move> moves(String state) {
    return Goal.hasEnded(status(state))
        ? List.of()
        : choices(state).mapToObj(TextGame::move).toList();
  }
}
