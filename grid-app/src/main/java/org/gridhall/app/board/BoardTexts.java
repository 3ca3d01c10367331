package org.gridhall.app.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.text.Text;

/** The words for cells, moves and players. */
public final class BoardTexts {
  private BoardTexts() {}

  /** Names the pointed cell and its tile. */
  public static Text pointed(Game<?> game, Board<?> board, Optional<Cell> pointer) {
    return pointer
        .filter(board::contains)
        .map(
            cell ->
                Text.of(
                    "play.pointed", new Referee<>(game).name(cell), board.at(cell).spokenName()))
        .orElse(Text.EMPTY);
  }

  public static Text played(Game<?> game, int seat, String move) {
    List<String> sides = game.about().seats();
    return sides.size() == 1
        ? Text.of("play.played", move)
        : Text.of(
            move.equals(MoveView.SECRET) ? "play.playedInSecret" : "play.playedBy",
            sides.get(seat),
            move);
  }

  /** Names the sides that share the first place of a game that nobody won, unless all do. */
  public static Optional<Text> sharedLead(Status end, List<String> sides) {
    List<Integer> places = end.places(sides.size());
    List<Text> leaders =
        IntStream.range(0, places.size())
            .filter(seat -> places.get(seat) == 1)
            .mapToObj(seat -> Text.plain(sides.get(seat)))
            .toList();
    return leaders.size() == sides.size()
        ? Optional.empty()
        : Optional.of(Text.of("play.sharedLead", Text.joined(", ", leaders)));
  }

  public static Text name(Seating seating, int seat) {
    Player player = seating.players().get(seat);
    return player.isComputer() ? Text.of("play.computer") : Text.plain(player.name());
  }

  /** Returns a name that tells a seat from the others: its side's, among several computers. */
  public static Text distinctName(Seating seating, List<String> sides, int seat) {
    return seating.players().get(seat).isComputer()
            && seating.players().stream().filter(Player::isComputer).count() > 1
        ? Text.plain(sides.get(seat))
        : name(seating, seat);
  }
}
