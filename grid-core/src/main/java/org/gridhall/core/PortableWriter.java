package org.gridhall.core;

import java.util.regex.Pattern;

/** Writes one game in {@link PortableNotation}: its tags, then its numbered moves. */
final class PortableWriter {
  private static final int LINE_LENGTH = 79;
  private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z]\\w*");
  private static final Pattern STRENGTH = Pattern.compile("[!?]+|\\([!?]+\\)");
  private static final Pattern GLYPH = Pattern.compile("\\$\\d+");
  private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}&&[^\t]]+");

  /** Any other backslash stays single, as in a folder's name. */
  private static final Pattern TO_ESCAPE = Pattern.compile("\"|\\\\(?=[\\\\\"]|\\z)");

  private final StringBuilder text = new StringBuilder();
  private final boolean eachMove;
  private int lineStart;
  private String opener = "";

  private PortableWriter(boolean eachMove) {
    this.eachMove = eachMove;
  }

  static String write(Transcript game, int firstSeat, boolean eachMove, String ending) {
    PortableWriter writer = new PortableWriter(eachMove);
    game.tags().forEach(writer::tag);
    writer.lineStart = writer.text.append(writer.text.isEmpty() ? "" : "\n").length();
    writer.line(game, firstSeat);
    writer.word(ending);
    return writer.text.append('\n').toString();
  }

  private void tag(String name, String values) {
    if (!TAG_NAME.matcher(name).matches()) {
      return;
    }
    String usual = GameDraft.tagName(name);
    for (String value : values.split("\n", GameDraft.ONCE_A_GAME.contains(usual) ? 1 : -1)) {
      String escaped =
          TO_ESCAPE.matcher(CONTROLS.matcher(value).replaceAll(" ")).replaceAll("\\\\$0");
      text.append('[').append(usual).append(" \"").append(escaped).append("\"]\n");
    }
  }

  private void line(Transcript line, int firstPly) {
    comment(line.comment());
    boolean interrupted = true;
    int ply = firstPly;
    for (int index = 0; index < line.moves().size(); index++) {
      MoveNote note = line.notes().getOrDefault(index, MoveNote.NONE);
      boolean counts = !eachMove || !line.moves().get(index).equals(Move.PASS.verb());
      String number = counts ? number(ply, interrupted) : "";
      String strength =
          note.marks().stream().filter(STRENGTH.asMatchPredicate()).findFirst().orElse("");
      word(number + line.moves().get(index) + strength);
      note.marks().stream().filter(GLYPH.asMatchPredicate()).forEach(this::word);
      comment(note.comment());
      for (Transcript variation : note.variations()) {
        if (!variation.moves().isEmpty()) {
          opener = "(";
          line(variation, ply);
          text.append(')');
        }
      }
      interrupted = !note.comment().isEmpty() || !note.variations().isEmpty();
      ply += counts ? 1 : 0;
    }
  }

  private String number(int ply, boolean interrupted) {
    if (eachMove) {
      return (ply + 1) + ". ";
    }
    String dots = ply % 2 == 0 ? ". " : "... ";
    return ply % 2 == 0 || interrupted ? (ply / 2 + 1) + dots : "";
  }

  private void comment(String words) {
    if (!words.isBlank()) {
      String safe = words.replace('}', ')');
      // A line of tags and then a brace would read as a comment that was left open.
      boolean looksOpen = PortableReader.TAG_LINE.matcher(safe).find();
      word("{" + (looksOpen ? safe.replace('{', '(') : safe) + "}");
    }
  }

  private void word(String word) {
    if (text.length() > lineStart) {
      boolean fits = text.length() - lineStart + opener.length() + word.length() < LINE_LENGTH;
      text.append(fits ? ' ' : '\n');
      lineStart = fits ? lineStart : text.length();
    }
    text.append(opener).append(word);
    opener = "";
  }
}
