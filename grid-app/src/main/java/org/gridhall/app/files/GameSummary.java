package org.gridhall.app.files;

import java.util.List;
import java.util.Map;
import org.gridhall.app.store.SavedGame;
import org.gridhall.core.Transcript;
import org.gridhall.engine.table.GameRecord;

/**
 * What a list shows of a game without replaying it. What is unknown is empty.
 *
 * @param problem a hash of its start and its result, by which a solved problem is known
 */
record GameSummary(List<String> players, String event, String date, String result, long problem) {
  static final GameSummary NONE = new GameSummary(List.of(), "", "", "", 0);
  private static final int MAX_LENGTH = 120;

  static GameSummary of(Transcript game) {
    return of(
        game.players(),
        game.title(),
        game.tags(),
        game.position().orElseGet(() -> game.options() + game.title() + game.line()));
  }

  static GameSummary of(SavedGame saved) {
    return of(
        saved.players().stream().map(SavedGame.Seat::name).toList(),
        saved.title(),
        saved.notes() == null ? Map.of() : saved.notes().tags(),
        "");
  }

  /** Cuts a file's words down to one short line. */
  static String oneLine(String text) {
    boolean plain = text.length() <= MAX_LENGTH;
    for (int at = 0; plain && at < text.length(); at++) {
      plain = !Character.isISOControl(text.charAt(at));
    }
    if (plain) {
      return text;
    }
    StringBuilder line = new StringBuilder();
    text.codePoints()
        .limit(MAX_LENGTH)
        .forEach(c -> line.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return line.toString();
  }

  private static GameSummary of(
      List<String> players, String title, Map<String, String> tags, String position) {
    String result = known(tags.getOrDefault(GameRecord.RESULT, ""));
    return new GameSummary(
        players.stream().allMatch(String::isBlank)
            ? List.of()
            : players.stream().map(GameSummary::oneLine).toList(),
        oneLine(title),
        known(tags.getOrDefault("Date", "")),
        result,
        hash(position + " " + result));
  }

  /** FNV-1a of 64 bits. The hashes are stored, so it must not change. */
  private static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int at = 0; at < text.length(); at++) {
      hash = (hash ^ text.charAt(at)) * 0x100000001b3L;
    }
    return hash;
  }

  /** Files write what they do not know as {@code ?}, {@code ????.??.??} or {@code *}. */
  private static String known(String value) {
    return value.chars().allMatch(c -> "?.*".indexOf(c) >= 0) ? "" : oneLine(value);
  }
}
