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
import org.gridhall.core.Phrase;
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
                    "play.pointed",
                    Text.label(game, new Referee<>(game).name(cell)),
                    Text.label(game, board.at(cell).spokenName())))
        .orElse(Text.EMPTY);
  }

  static Text played(Game<?> game, int seat, String move) {
    List<String> sides = game.about().seats();
    return sides.size() == 1
        ? Text.of("play.played", move)
        : Text.of(
            move.equals(MoveView.SECRET) ? "play.playedInSecret" : "play.playedBy",
            side(game, seat),
            move);
  }

  /** Names the sides that share the first place of a game that nobody won, unless all do. */
  public static Optional<Text> sharedLead(Game<?> game, Status end) {
    List<String> sides = game.about().seats();
    List<Integer> places = end.places(sides.size());
    List<Text> leaders =
        IntStream.range(0, places.size())
            .filter(seat -> places.get(seat) == 1)
            .mapToObj(seat -> side(game, seat))
            .toList();
    return leaders.size() == sides.size()
        ? Optional.empty()
        : Optional.of(Text.of("play.sharedLead", Phrase.list(leaders)));
  }

  /** A name that the host has given, such as a side's, is in the reader's language. */
  public static Text name(Game<?> game, Player player) {
    if (player.isComputer()) {
      return Text.of("play.computer");
    }
    String name = player.name();
    if (name.matches(Player.UNNAMED + "[1-6]")) {
      return Text.of("menu.unnamed", name.substring(Player.UNNAMED.length()));
    }
    return game.about().seats().contains(name) ? Text.label(game, name) : Text.plain(name);
  }

  public static Text side(Game<?> game, int seat) {
    return Text.label(game, game.about().seats().get(seat));
  }

  /** Returns a name that tells a seat from the others: its side's, among several computers. */
  public static Text distinctName(Game<?> game, Seating seating, int seat) {
    return seating.players().get(seat).isComputer()
            && seating.players().stream().filter(Player::isComputer).count() > 1
        ? side(game, seat)
        : name(game, seating.players().get(seat));
  }
}
