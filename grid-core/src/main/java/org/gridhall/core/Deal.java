package org.gridhall.core;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One request for a first state: the options that were asked for, and seeded dice. The host makes a
 * new one for each call of {@link Rules#start} or {@link Notation#read}.
 */
public final class Deal {
  private final Options options;
  private final Map<String, String> asked;
  private final Map<String, String> settled = new LinkedHashMap<>();
  private final Map<String, String> preferred = new LinkedHashMap<>();
  private final long seed;
  private final Dice dice;
  private final @Nullable Move firstMove;
  private @Nullable Choices choices;
  private Phrase note = Phrases.EMPTY;

  private Deal(Options options, Map<String, String> asked, long seed, @Nullable Move firstMove) {
    this.options = options;
    this.asked = new LinkedHashMap<>(asked);
    this.seed = seed;
    this.dice = Dice.seeded(seed);
    this.firstMove = firstMove;
  }

  /** Returns a request with some options given as text, by key. The others take their defaults. */
  public static Deal of(Options options, Map<String, String> asked, long seed) {
    return new Deal(options, asked, seed, null);
  }

  /** Returns the second request to a game that {@linkplain Rules#awaitsDeal awaits} a move. */
  public static Deal of(Options options, Map<String, String> asked, long seed, Move firstMove) {
    return new Deal(options, asked, seed, firstMove);
  }

  /**
   * Returns a new request like this one, with the options that a file states. They count where the
   * player has asked for nothing, and the position {@linkplain #settle settles} nothing.
   */
  public Deal preferring(Map<String, String> stated) {
    Deal copy = new Deal(options, asked, seed, firstMove);
    copy.preferred.putAll(stated);
    return copy;
  }

  /** Returns whether the player or a file has given an option, so that its value is no default. */
  public boolean isGiven(Option<?> option) {
    return asked.containsKey(option.key()) || preferred.containsKey(option.key());
  }

  /** Returns an option's value. */
  public <T> T get(Option<T> option) {
    return choices().get(option);
  }

  /**
   * Returns the value of every option.
   *
   * @throws BadInputException if one that was asked for is unknown or out of range
   */
  public Choices choices() {
    if (choices == null) {
      Map<String, String> given = new LinkedHashMap<>(preferred);
      given.putAll(asked);
      choices = options.resolve(given, settled);
    }
    return choices;
  }

  /** Returns the deal's only source of chance. */
  public Dice dice() {
    return dice;
  }

  /** Returns the move that the deal has {@linkplain Rules#awaitsDeal waited} for, once known. */
  public Optional<Move> firstMove() {
    return Optional.ofNullable(firstMove);
  }

  /**
   * Says that a position text decides an option, such as the width. The value need not be in the
   * option's range. Call it before {@link #get}, since defaults may depend on it.
   *
   * @throws BadInputException if another value was asked for
   */
  public <T> void settle(Option<T> option, T value) {
    String wanted = asked.get(option.key());
    if (wanted != null && !option.parse(wanted).equals(value)) {
      throw Messages.refusal("optionConflict", option.key(), option.text(value), wanted.strip());
    }
    settled.put(option.key(), option.text(value));
    choices = null;
  }

  /** Leaves a sentence for the player about this deal, such as that it is easier than asked. */
  public void tell(String sentence) {
    tell(Phrase.plain(sentence));
  }

  /** The same, in the player's language. */
  public void tell(Phrase sentence) {
    note = sentence;
  }

  /** Returns the sentence left by {@link #tell}, which may be empty. */
  public String note() {
    return note.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase notePhrase() {
    return note;
  }

  /** Throws {@link CancellationException} if the player no longer waits for this deal. */
  public void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
