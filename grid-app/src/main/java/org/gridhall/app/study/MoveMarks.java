package org.gridhall.app.study;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The marks that an annotator gives a move. A file may write them as numbered glyphs. */
final class MoveMarks {
  /** In the order of their glyphs, from {@code $1}. */
  static final List<String> USUAL = List.of("!", "?", "!!", "??", "!?", "?!");

  private MoveMarks() {}

  /** Returns marks as they follow a move. */
  static String written(List<String> marks) {
    return marks.stream()
        .map(MoveMarks::plain)
        .map(mark -> mark.startsWith("$") ? " " + mark : mark)
        .collect(Collectors.joining());
  }

  static boolean has(List<String> marks, String usual) {
    return marks.stream().map(MoveMarks::plain).anyMatch(usual::equals);
  }

  /** Puts a usual mark in the place of any other such, or takes it off if it is there. */
  static List<String> toggled(List<String> marks, String usual) {
    return Stream.concat(
            Stream.of(usual).filter(wanted -> !has(marks, wanted)),
            marks.stream().filter(mark -> plain(mark).startsWith("$")))
        .toList();
  }

  private static String plain(String mark) {
    return mark.matches("\\$[1-6]") ? USUAL.get(mark.charAt(1) - '1') : mark;
  }
}
