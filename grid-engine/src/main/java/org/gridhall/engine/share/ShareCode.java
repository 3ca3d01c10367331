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
    ShareCodeContent content = content(CentreDeal.of(start));
    return new ShareCodeText(start.game().about().id(), ShareCodeLayout.pack(content)).text();
  }

  /** Returns whether a text is meant as a code, even a cut or mistyped one. */
  public static boolean looksLikeOne(String text) {
    return ShareCodeText.looksLikeOne(text);
  }

  /**
   * Returns the start that a code holds. Its first move, if it has one, is legal and not yet
   * played.
   *
   * @throws BadInputException if the code is damaged, from a newer version, or of a missing game
   */
  public static Start<?> read(String code, Catalog catalog) {
    ShareCodeText text = ShareCodeText.parse(code);
    Game<?> game =
        catalog
            .find(text.game())
            .orElseThrow(() -> Text.of("share.code.missingGame", text.game()).refusal());
    return start(game, ShareCodeLayout.unpack(text.number()));
  }

  static <S> Start<S> start(Game<S> game, ShareCodeContent content) {
    Move firstMove = content.firstMove().isEmpty() ? null : Move.parse(content.firstMove());
    Start<S> start =
        content.position().isEmpty()
            ? Start.redeal(
                game, content.options(), content.seed(), firstMove, content.fingerprint())
            : Start.read(game, content.position(), content.options(), content.seed());
    if (firstMove != null && !new Referee<>(game).isLegal(start.state(), firstMove)) {
      throw Text.of("share.code.illegalOpening", firstMove.toString()).refusal();
    }
    return start.withFirstMove(firstMove);
  }

  private static <S> ShareCodeContent content(Start<S> start) {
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
