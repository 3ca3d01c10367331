package org.gridhall.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One game in a {@link FileFormat}, in the texts of the game's {@link Notation}. Immutable: each
 * refinement returns a changed copy.
 */
public final class Transcript {
  private @Nullable String position;
  private Map<String, String> options = Map.of();
  private @Nullable String firstMove;
  private List<String> moves = List.of();
  private Map<Integer, MoveNote> notes = Map.of();
  private String comment = "";
  private Map<String, String> tags = Map.of();
  private List<String> players = List.of();
  private String title = "";
  private int line;
  private @Nullable Status status;
  private @Nullable Phrase refusal;

  private Transcript() {}

  /** Returns a game that starts from the deal, for a game whose deal is always the same. */
  public static Transcript fromDeal() {
    return new Transcript();
  }

  /** Returns a game that starts from a position text. */
  public static Transcript from(String position) {
    return fromDeal().changed(copy -> copy.position = position);
  }

  /** Returns a game that could not be read, with one sentence that says why. */
  public static Transcript refused(String reason) {
    return refused(Phrase.plain(reason));
  }

  /** The same, in the player's language. */
  public static Transcript refused(Phrase reason) {
    return fromDeal().changed(copy -> copy.refusal = reason);
  }

  /** Sets the position text that the game starts from. */
  public Transcript withPosition(String text) {
    return changed(copy -> copy.position = text);
  }

  /** Adds options that the file sets, by key. Those that the player asks for come first. */
  public Transcript withOptions(Map<String, String> texts) {
    return changed(copy -> copy.options = Collections.unmodifiableMap(new LinkedHashMap<>(texts)));
  }

  /** Adds the move that a puzzle is to be begun with. The host marks it, and does not play it. */
  public Transcript withFirstMove(String move) {
    return changed(copy -> copy.firstMove = move);
  }

  /** Adds the moves. Forced passes may be left out. */
  public Transcript withMoves(List<String> texts) {
    return changed(copy -> copy.moves = List.copyOf(texts));
  }

  /** Adds what is said of some of the moves, by their index in {@link #moves}. */
  public Transcript withNotes(Map<Integer, MoveNote> byMove) {
    return changed(
        copy ->
            copy.notes =
                byMove.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(byMove)));
  }

  /** Adds what is said before the first move. */
  public Transcript withComment(String words) {
    return changed(copy -> copy.comment = words);
  }

  /**
   * Adds the file's tags, in their order. The host keeps them all, and hands them back for writing.
   * It lists games by {@code Date} and {@code Result}, and drops {@code Result} once the game has
   * gone another way. A tag that a file repeats has its values on a line each.
   */
  public Transcript withTags(Map<String, String> byName) {
    return changed(copy -> copy.tags = Collections.unmodifiableMap(new LinkedHashMap<>(byName)));
  }

  /** Adds a name for each seat; an empty one is unknown. */
  public Transcript withPlayers(List<String> names) {
    return changed(copy -> copy.players = List.copyOf(names));
  }

  /** Adds a title, such as the event or the puzzle's name. */
  public Transcript withTitle(String words) {
    return changed(copy -> copy.title = words);
  }

  /** Adds the line of the file, from 1, on which the game begins, for messages. */
  public Transcript atLine(int number) {
    return changed(copy -> copy.line = number);
  }

  /**
   * Adds how the game stands after its moves. The host sets this for writing. In reading, a win or
   * a draw ends a game for two that its moves leave open.
   */
  public Transcript withStatus(Status standing) {
    return changed(copy -> copy.status = standing);
  }

  /** Returns the starting position; empty for a game that starts from the deal. */
  public Optional<String> position() {
    return Optional.ofNullable(position);
  }

  /** Returns the options that the file sets, by key. */
  public Map<String, String> options() {
    return options;
  }

  /** Returns the move that a puzzle is to be begun with. */
  public Optional<String> firstMove() {
    return Optional.ofNullable(firstMove);
  }

  /** Returns what is said of some of the moves, by their index, in that order. */
  public Map<Integer, MoveNote> notes() {
    return notes;
  }

  /** Returns what is said before the first move, which may be empty. */
  public String comment() {
    return comment;
  }

  /** Returns the file's tags, in their order. */
  public Map<String, String> tags() {
    return tags;
  }

  /** Returns the moves' texts. */
  public List<String> moves() {
    return moves;
  }

  /** Returns a name for each seat, or nothing. */
  public List<String> players() {
    return players;
  }

  /** Returns the title, which may be empty. */
  public String title() {
    return title;
  }

  /** Returns the line on which the game begins; 0 if it is not known. */
  public int line() {
    return line;
  }

  /** Returns how the game stands, resignations and agreed draws included. */
  public Optional<Status> status() {
    return Optional.ofNullable(status);
  }

  /** Returns why the game could not be read. */
  public Optional<String> refusal() {
    return refusalPhrase().map(Phrase::toString);
  }

  /** Returns that in any language. */
  public Optional<Phrase> refusalPhrase() {
    return Optional.ofNullable(refusal);
  }

  private Transcript changed(Consumer<Transcript> change) {
    Transcript copy = new Transcript();
    copy.position = position;
    copy.options = options;
    copy.firstMove = firstMove;
    copy.moves = moves;
    copy.notes = notes;
    copy.comment = comment;
    copy.tags = tags;
    copy.players = players;
    copy.title = title;
    copy.line = line;
    copy.status = status;
    copy.refusal = refusal;
    change.accept(copy);
    return copy;
  }
}
