package org.gridhall.engine.table;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Choices;
import org.gridhall.core.Deal;
import org.gridhall.core.Game;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Where a game begins.
 *
 * @param note the game's sentence about this deal, which may be empty
 * @param firstMove the first move that the deal was made for, if it waited for one
 */
public record Start<S>(
    Game<S> game, Choices choices, long seed, S state, Text note, @Nullable Move firstMove) {

  /** Returns a seed that cannot be guessed, and that any JSON reader keeps exact. */
  public static long randomSeed() {
    return new SecureRandom().nextLong(1L << 53);
  }

  /** Deals from options given as text. This may be slow, and is cancelled by an interrupt. */
  public static <S> Start<S> deal(Game<S> game, Map<String, String> options, long seed) {
    return dealt(game, Deal.of(game.options(), options, seed), seed);
  }

  /** Starts from a position text. */
  public static <S> Start<S> read(
      Game<S> game, String position, Map<String, String> options, long seed) {
    Notation<S> notation =
        game.notation()
            .orElseThrow(() -> Text.of("game.noPositionText", Text.name(game)).refusal());
    Deal deal = Deal.of(game.options(), options, seed);
    S state = notation.read(position.strip(), deal);
    return new Start<>(game, deal.choices(), seed, state, Text.of(deal.notePhrase()), null);
  }

  /** Deals a lesson's first position. */
  public static <S> Start<S> of(Game<S> game, Lesson<S> lesson, long seed) {
    Deal deal = Deal.of(game.options(), Map.of(), seed);
    S state = lesson.start(deal);
    return new Start<>(game, deal.choices(), seed, state, Text.EMPTY, null);
  }

  /**
   * Deals again by seed, for a game that has no position text.
   *
   * @throws BadInputException if the game no longer deals what the fingerprint was taken from
   */
  public static <S> Start<S> redeal(
      Game<S> game,
      Map<String, String> options,
      long seed,
      @Nullable Move firstMove,
      String fingerprint) {
    Start<S> start = deal(game, options, seed);
    if (firstMove != null
        && start.awaitsDeal()
        && new Referee<>(game).isLegal(start.state, firstMove)) {
      start = start.dealtFor(firstMove);
    }
    if (!start.fingerprint().equals(fingerprint)) {
      throw Text.of("game.dealsDifferently", Text.name(game)).refusal();
    }
    return start;
  }

  /** Returns the same position as another deal. Only a game with position text can store that. */
  public Start<S> withSeed(long other) {
    return new Start<>(game, choices, other, state, note, firstMove);
  }

  public Start<S> withFirstMove(@Nullable Move first) {
    return new Start<>(game, choices, seed, state, note, first);
  }

  /** Returns 16 hexadecimal digits that tell this deal from others. */
  public String fingerprint() {
    String text =
        game.notation()
            .map(notation -> notation.write(state))
            .orElseGet(
                () -> seed + " " + game.renderer().board(game.rules().visibleTo(state, 0)).text());
    UUID digest = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits(digest.getLeastSignificantBits());
  }

  /** Returns whether the state only stands in for a deal that depends on the first move. */
  public boolean awaitsDeal() {
    return game.rules().awaitsDeal(state);
  }

  /** Makes the deal that waited for this first move. As slow as {@link #deal}. */
  public Start<S> dealtFor(Move first) {
    return dealt(game, Deal.of(game.options(), choices.texts(), seed, first), seed);
  }

  private static <S> Start<S> dealt(Game<S> game, Deal deal, long seed) {
    Choices choices = deal.choices();
    S state = game.rules().start(deal);
    return new Start<>(
        game, choices, seed, state, Text.of(deal.notePhrase()), deal.firstMove().orElse(null));
  }
}
