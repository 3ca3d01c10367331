package org.gridhall.core;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the picker says of a game. Immutable: each {@code with} method returns a changed copy. */
public final class About {
  static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,39}");

  /** The most seats that a game may have. */
  static final int MAX_SEATS = 6;

  private final String id;
  private final String name;
  private final String pitch;
  private List<String> seats = List.of("Player");
  private Function<Locale, String> rulesPage;
  private @Nullable String showcase;
  private boolean drawOffers;
  private boolean fewestMoves;
  private List<Integer> matchTargets = List.of(2, 3);

  private About(String id, String name, String pitch) {
    this.id = id;
    this.name = name;
    this.pitch = pitch;
    this.rulesPage = language -> pitch;
  }

  /**
   * Describes a game for one player.
   *
   * @param id the name in commands and files, which must never change: up to 40 lower-case letters,
   *     digits and hyphens
   * @param name the name that players see
   * @param pitch one line that makes them want to play
   */
  public static About of(String id, String name, String pitch) {
    if (!ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "A game's id is up to 40 lower-case letters, digits and hyphens, not '" + id + "'");
    }
    return new About(id, name, pitch);
  }

  /** Makes it a game for two, naming the side that moves first (seat 0) and the other (seat 1). */
  public About withSeats(String first, String second) {
    About copy = copy();
    copy.seats = List.of(first, second);
    return copy;
  }

  /** Makes it a game for up to six, naming the seats from seat 0 on. */
  public About withSeats(String first, String second, String... more) {
    if (2 + more.length > MAX_SEATS) {
      throw new IllegalArgumentException(
          "A game has at most " + MAX_SEATS + " seats, not " + (2 + more.length));
    }
    About copy = copy();
    copy.seats = Stream.concat(Stream.of(first, second), Stream.of(more)).toList();
    return copy;
  }

  /**
   * Sets the rules page, in Markdown. A fenced block of the language {@code board} becomes a
   * picture, and such blocks in a row stand side by side. Each of its lines is optional:
   *
   * <pre>
   * position: 11../..../..../....
   * options: size=4
   * moves: red:c1
   * marks: a1 b1 c1
   * caption: Three in a row
   * </pre>
   */
  public About withRules(String markdown) {
    About copy = copy();
    copy.rulesPage = language -> markdown;
    return copy;
  }

  /**
   * Like {@link #withRules}, from a UTF-8 resource beside a class, read when it is first shown.
   * Beside {@code rules.md}, {@code rules_fr.md} is the French page.
   */
  public About withRulesFrom(Class<?> neighbour, String resource) {
    About copy = copy();
    copy.rulesPage =
        language -> TextResource.read(neighbour, translated(neighbour, resource, language));
    return copy;
  }

  /** Sets the position text that the picker draws, in place of a few random moves from a deal. */
  public About withShowcase(String position) {
    About copy = copy();
    copy.showcase = position;
    return copy;
  }

  /** Lets the players agree to a draw. */
  public About withDrawOffers() {
    About copy = copy();
    copy.drawOffers = true;
    return copy;
  }

  /** Sets the totals that a match is usually played to, where a win banks more than one point. */
  public About withMatchTargets(int... totals) {
    if (totals.length == 0 || Arrays.stream(totals).anyMatch(total -> total < 1)) {
      throw new IllegalArgumentException(
          "A match needs positive totals, not " + Arrays.toString(totals));
    }
    About copy = copy();
    copy.matchTargets = Arrays.stream(totals).boxed().toList();
    return copy;
  }

  /** Returns the totals that the host offers for a match. */
  public List<Integer> matchTargets() {
    return matchTargets;
  }

  /** Returns the name in commands and files. */
  public String id() {
    return id;
  }

  /** Returns the name that players see. */
  public String name() {
    return name;
  }

  /** Returns the line under the name. */
  public String pitch() {
    return pitch;
  }

  /** Returns the name of each seat: one to six. */
  public List<String> seats() {
    return seats;
  }

  /** Returns the rules page in Markdown; the pitch, if none was set. */
  public String rulesPage() {
    return rulesPage(Locale.ENGLISH);
  }

  /** Returns the rules page in a language, or else in English. */
  public String rulesPage(Locale language) {
    return rulesPage.apply(language);
  }

  /** Returns the position text that the picker draws. */
  public Optional<String> showcase() {
    return Optional.ofNullable(showcase);
  }

  /** Returns whether the players may agree to a draw. */
  public boolean allowsDrawOffers() {
    return drawOffers;
  }

  /** Ranks a puzzle's wins by the fewest moves, and only then by their time. */
  public About withFewestMoves() {
    About copy = copy();
    copy.fewestMoves = true;
    return copy;
  }

  /** Returns whether a puzzle's wins are ranked by their moves. */
  public boolean ranksByMoves() {
    return fewestMoves;
  }

  private About copy() {
    About copy = new About(id, name, pitch);
    copy.seats = seats;
    copy.rulesPage = rulesPage;
    copy.showcase = showcase;
    copy.drawOffers = drawOffers;
    copy.fewestMoves = fewestMoves;
    copy.matchTargets = matchTargets;
    return copy;
  }

  private static String translated(Class<?> neighbour, String resource, Locale language) {
    String name = resource.replaceFirst("(\\.[^./]*)?$", "_" + language.getLanguage() + "$1");
    return neighbour.getResource(name) == null ? resource : name;
  }
}
