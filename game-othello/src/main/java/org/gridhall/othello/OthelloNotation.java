package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;

/** Rows of {@code X}, {@code O} and {@code -}, then a space and the colour to move. */
final class OthelloNotation implements Notation<Position> {
  static final String START_TEXT = new OthelloNotation().write(Position.START);

  @Override
  public Optional<String> openingName(Position position) {
    return OpeningNames.of(position);
  }

  @Override
  public String write(Position position) {
    return position.board().text() + " " + position.mover().symbol();
  }

  @Override
  public Position read(String text, Deal deal) {
    Position position = parse(text);
    deal.settle(OthelloRules.WIDTH, position.board().width());
    deal.settle(OthelloRules.HEIGHT, position.board().height());
    BalancedOpenings.recognise(position, deal);
    return position;
  }

  @Override
  public String fromDiagram(String rows, int toMove) {
    return rows + (toMove == 0 ? " X" : " O");
  }

  @Override
  public List<Tile> palette() {
    return List.of(Disc.NONE, Disc.BLACK, Disc.WHITE);
  }

  /** A move is known by the disc that it places, so a game has moves 1 to 60. */
  @Override
  public boolean numbersEachMove() {
    return true;
  }

  /** The empty cells go to the winner. */
  @Override
  public OptionalInt winningMargin(Position position) {
    return OptionalInt.of(
        Math.abs(position.count(Disc.BLACK) - position.count(Disc.WHITE))
            + position.count(Disc.NONE));
  }

  @Override
  public Move readMove(Position position, String text) {
    return text.equalsIgnoreCase("pa") ? Move.PASS : Move.parse(text);
  }

  static Position parse(String text) {
    String[] parts = text.strip().split("\\s+", 2);
    Board<Disc> board = Board.parse(parts[0], List.of(Disc.values()));
    if (Math.min(board.width(), board.height()) < OthelloRules.MIN_SIDE) {
      throw Messages.refusal(
          "position.tooSmall", board.width(), board.height(), OthelloRules.MIN_SIDE);
    }
    Disc mover = mover(parts.length == 2 ? parts[1] : "");

    return new Position(board, mover);
  }

  @Override
  public List<FileFormat> formats() {
    return List.of(
        new TranscriptFormat(),
        new PgnFormat(),
        new GgfFormat(),
        new PositionListFormat(),
        new WthorFormat());
  }

  private static Disc mover(String symbol) {
    return switch (symbol) {
      case "X" -> Disc.BLACK;
      case "O" -> Disc.WHITE;
      default -> throw Messages.refusal("position.noMover");
    };
  }
}
