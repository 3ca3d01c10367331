package org.gridhall.engine.share;

import java.util.Map;
import java.util.Objects;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;

/**
 * A short text that gives a friend the same deal. It holds the position itself, so that a better
 * generator cannot change it; {@code docs/reference/formats.md} has the layout.
 */
public final class ShareCode {
  private ShareCode() {}

  /**
   * Returns the code of a start. One that waits for its first move is dealt now, which may be slow.
   *
   * @throws BadInputException if that deal fails, or the position is too large for a code
   */
  public static String of(Start<?> start) {
    ShareCodeContent payload = payload(CentreOpening.laid(start));
    return new ShareCodeText(start.game().about().id(), ShareCodeLayout.pack(payload)).text();
  }

  /** Returns whether a text is meant as a code, even a cut or mistyped one. */
  public static boolean looksLikeOne(String text) {
    return ShareCodeText.fits(text);
  }

  /**
   * Returns the start that a code holds. Its first move, if it has one, is legal and not yet
   * played.
   *
   * @throws BadInputException if the code is damaged, from a newer version, or of a missing game
   */
  public static Start<?> read(String code, Catalog catalog) {
    ShareCodeText envelope = ShareCodeText.open(code);
    Game<?> game =
        catalog
            .find(envelope.game())
            .orElseThrow(() -> Text.of("share.code.missingGame", envelope.game()).refusal());
    return start(game, ShareCodeLayout.unpack(envelope.number()));
  }

  static <S> Start<S> start(Game<S> game, ShareCodeContent payload) {
    Move firstMove = payload.firstMove().isEmpty() ? null : Move.parse(payload.firstMove());
    Start<S> start =
        payload.position().isEmpty()
            ? Start.redeal(
                game, payload.options(), payload.seed(), firstMove, payload.fingerprint())
            : Start.read(game, payload.position(), payload.options(), payload.seed());
    if (firstMove != null && !new Referee<>(game).isLegal(start.state(), firstMove)) {
      throw Text.of("share.code.illegalOpening", firstMove.toString()).refusal();
    }
    return start.withFirstMove(firstMove);
  }

  private static <S> ShareCodeContent payload(Start<S> start) {
    Game<S> game = start.game();
    String firstMove = Objects.toString(start.firstMove(), "");
    if (game.notation().isEmpty()) {
      return new ShareCodeContent(
          "", start.fingerprint(), start.choices().texts(), firstMove, start.seed());
    }
    String position = game.notation().orElseThrow().write(start.state());
    Map<String, String> options = UndecidedOptions.of(start, position);
    S seeded = Start.read(game, position, options, start.seed()).state();
    boolean seedMatters = !seeded.equals(Start.read(game, position, options, 0).state());
    return new ShareCodeContent(position, "", options, firstMove, seedMatters ? start.seed() : 0);
  }
}
