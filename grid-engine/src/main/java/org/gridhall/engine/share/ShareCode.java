package org.gridhall.engine.share;

import java.util.Map;
import java.util.Objects;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Start;

/**
 * A short text that gives a friend the same deal. It holds the position itself, so that a better
 * generator cannot change it; {@code docs/formats.md} has the layout.
 */
public final class ShareCode {
  private ShareCode() {}

  /**
   * Returns the code of a start. One that waits for its first move is dealt now, which may be slow.
   *
   * @throws BadInputException if that deal fails, or the position is too large for a code
   */
  public static String of(Start<?> start) {
    Contents contents = contents(Opening.laid(start));
    return new Envelope(start.game().about().id(), Packing.pack(contents)).text();
  }

  /** Returns whether a text is meant as a code, even a cut or mistyped one. */
  public static boolean looksLikeOne(String text) {
    return Envelope.fits(text);
  }

  /**
   * Returns the start that a code holds. Its opening, if it has one, is legal and not yet played.
   *
   * @throws BadInputException if the code is damaged, from a newer version, or of a missing game
   */
  public static Start<?> read(String code, Catalog catalog) {
    Envelope envelope = Envelope.open(code);
    Game<?> game =
        catalog
            .find(envelope.game())
            .orElseThrow(
                () ->
                    new BadInputException(
                        "The share code is for the game '%s', whose plugin is not installed."
                            .formatted(envelope.game())));
    return start(game, Packing.unpack(envelope.number()));
  }

  static <S> Start<S> start(Game<S> game, Contents contents) {
    Move opening = contents.opening().isEmpty() ? null : Move.parse(contents.opening());
    Start<S> start =
        contents.position().isEmpty()
            ? Start.redeal(
                game, contents.options(), contents.seed(), opening, contents.fingerprint())
            : Start.read(game, contents.position(), contents.options(), contents.seed());
    if (opening != null && !new Referee<>(game).isLegal(start.state(), opening)) {
      throw new BadInputException("The share code's first move, " + opening + ", is not legal.");
    }
    return start.openingWith(opening);
  }

  private static <S> Contents contents(Start<S> start) {
    Game<S> game = start.game();
    String opening = Objects.toString(start.opening(), "");
    if (game.notation().isEmpty()) {
      return new Contents("", start.fingerprint(), start.choices().texts(), opening, start.seed());
    }
    String position = game.notation().orElseThrow().write(start.state());
    Map<String, String> options = UndecidedOptions.of(start, position);
    S seeded = Start.read(game, position, options, start.seed()).state();
    boolean seedMatters = !seeded.equals(Start.read(game, position, options, 0).state());
    return new Contents(position, "", options, opening, seedMatters ? start.seed() : 0);
  }
}
