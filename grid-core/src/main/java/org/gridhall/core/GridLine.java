package org.gridhall.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a text of grids.
 *
 * @param number the line's place in the text, from 1
 * @param parts its fields, of which some may be empty, or else its words
 * @param delimited whether commas, semicolons, tabs or bars part the cells
 */
record GridLine(int number, String text, List<String> parts, boolean delimited) {
  private static final Pattern PUNCTUATION = Pattern.compile("[,;|]");
  private static final Pattern REMARK = Pattern.compile("(?<=\\S) ++# ?\\p{L}{2}.*");
  private static final Pattern DRAWING =
      Pattern.compile("(?i)\\s*+(?:```.*|sep=.\\s*+|(?=.*[+=]|.*\\|.*--|.*--.*\\|)[-+=|: ]++)");
  private static final Pattern FRAME = Pattern.compile("^ *+\\||\\| *+$");
  private static final Pattern BLOCKS = Pattern.compile("\\| *+[^ |] *+[^ |]");
  private static final Pattern DECIMAL = Pattern.compile("(?<=^\\d)\\.0$");

  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final int LONGEST = 20_000;

  static final GridLine NONE = of(0, "", false);

  /** Returns the lines of a text, without those that are only drawn, such as {@code +--+}. */
  static List<GridLine> allOf(String text) {
    List<GridLine> lines = new ArrayList<>();
    // Only from a run of lines with equally many bars can a frame be told from empty cells.
    Map<Integer, String> run = new LinkedHashMap<>();
    long barsInRun = 0;
    int number = 0;
    for (String typed : text.lines().toList()) {
      number++;
      if (typed.length() > 4 * Board.MAX_SIDE || !DRAWING.matcher(typed).matches()) {
        String line = tidy(typed);
        long bars = line.chars().filter(c -> c == '|').count();
        if (bars != barsInRun) {
          moveRun(run, lines);
        }
        barsInRun = bars;
        run.put(number, line);
      }
    }
    moveRun(run, lines);
    return lines;
  }

  private static void moveRun(Map<Integer, String> run, List<GridLine> lines) {
    boolean framed = isFramed(run.values());
    run.forEach((number, line) -> lines.add(of(number, line, framed)));
    run.clear();
  }

  /** In a frame each row ends with a bar, and begins with a bar or with its label. */
  private static boolean isFramed(Collection<String> rows) {
    if (!rows.stream().allMatch(row -> row.stripTrailing().endsWith("|"))) {
      return false;
    }
    List<String> labels =
        rows.stream()
            .map(row -> row.substring(0, row.indexOf('|')).strip())
            .filter(label -> !label.isEmpty())
            .toList();
    return labels.isEmpty()
        || (labels.size() >= Math.max(3, rows.size() - 1) && GridShape.counts(labels));
  }

  private static String tidy(String typed) {
    String line = typed.substring(0, Math.min(typed.length(), LONGEST));
    return REMARK.matcher(line.replace('\u00a0', ' ').replace("\"", "")).replaceFirst("");
  }

  private static GridLine of(int number, String text, boolean framed) {
    if (text.isEmpty()) {
      return new GridLine(number, text, List.of(""), false);
    }
    String inner = framed ? FRAME.matcher(text).replaceAll("") : text;
    // Bars around groups of cells are only drawn.
    String line = BLOCKS.matcher(text).find() ? text.replace('|', ' ') : inner;
    List<String> fields =
        Stream.of(
                PUNCTUATION.matcher(line).find()
                    ? PUNCTUATION.split(line, -1)
                    : line.split("\t", -1))
            .map(field -> DECIMAL.matcher(field.strip()).replaceFirst(""))
            .toList();
    GridLine split = new GridLine(number, text, fields, true);
    // A lone filled field is a title, unless it is one cell or a row's label.
    if (fields.size() > 1
        && (split.filled().size() != 1
            || split.words().matches(fields.size() > 9 ? ".|\\d\\d" : "."))) {
      return split;
    }
    String words = fields.size() > 1 ? split.words() : line.strip();
    return new GridLine(number, text, List.of(SPACES.split(words)), false);
  }

  /** Returns the parts that are not empty. */
  List<String> filled() {
    return parts.stream().filter(part -> !part.isEmpty()).toList();
  }

  String words() {
    return String.join(" ", filled());
  }

  /** Returns the fields, or else each character that is no space. */
  List<String> cells() {
    return delimited || width() == 0 ? parts : List.of(String.join("", parts).split(""));
  }

  /** Counts the empty fields before the first filled one. */
  int start() {
    return delimited ? (int) parts.stream().takeWhile(String::isEmpty).count() : 0;
  }

  /** Counts the cells from the first filled one to the last. */
  int width() {
    int end = delimited ? parts.size() : String.join("", parts).length();
    int start = start();
    while (delimited && end > start && parts.get(end - 1).isEmpty()) {
      end--;
    }
    return end - start;
  }

  GridLine slice(int from, int to) {
    return new GridLine(number, text, parts.stream().limit(to).skip(from).toList(), delimited);
  }
}
