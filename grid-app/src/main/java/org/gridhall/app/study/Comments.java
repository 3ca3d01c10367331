package org.gridhall.app.study;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a study's comments. */
final class Comments {
  /** PGN and PDN keep data for programs in comments, such as {@code [%clk 0:05:00]}. */
  private static final Pattern COMMAND = Pattern.compile("\\[%\\p{Alpha}++ [^\\[\\]]*+] ?");

  private Comments() {}

  static String joined(String... comments) {
    return Stream.of(comments).filter(words -> !words.isEmpty()).collect(Collectors.joining(" "));
  }

  /** Returns the part that is for people to read. */
  static String shown(String comment) {
    return COMMAND.matcher(comment).replaceAll("").strip();
  }
}
