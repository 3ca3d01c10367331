package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;

/**
 * Reads a hint's sentence as a sceptical player would, and tests each claim in it on the position's
 * text. It shares nothing with the game's solver.
 */
final class ReasonChecker {
  private static final String CELL = "([a-z]+\\d+)";
  private static final String COLOUR = "(red|blue)";
  private static final String LINE = "(row \\d+|column [a-z]+)";
  private static final String SO = "so " + CELL + " is " + COLOUR + "\\.";
  private static final List<String> NUMBERS =
      List.of("no one two three four five six seven eight nine ten".split(" ", -1));

  private static final Map<Pattern, BiConsumer<ReasonChecker, MatchResult>> SENTENCES =
      Map.of(
          sentence("a third COLOUR beside CELL and CELL would make three in a row, SO"),
          (checker, said) -> checker.threeInARow(said, false),
          sentence("another COLOUR between CELL and CELL would make three in a row, SO"),
          (checker, said) -> checker.threeInARow(said, true),
          sentence("LINE already has its (\\w+) COLOUR cells, so the rest are COLOUR."),
          ReasonChecker::usedUp,
          sentence(
              "LINE needs one more COLOUR cell. if that were CELL, the line would end as a twin of LINE, SO"),
          ReasonChecker::twin,
          sentence(
              "LINE needs one more COLOUR cell. if that were CELL,"
                  + " the rest would be COLOUR and make three in a row, SO"),
          ReasonChecker::lastOfAColour,
          sentence(
              "LINE still needs (\\w+) red cells? and (\\w+) blue cells?. with CELL COLOUR,"
                  + " every way to place the rest makes three in a row(.*), SO"),
          ReasonChecker::noRoom,
          sentence("suppose CELL is COLOUR. then (?:(.*), (?:and now|until) )?LINE ([^.,]*). SO"),
          ReasonChecker::supposition);

  private static final Pattern LINK = sentence("(?:LINE makes )?CELL COLOUR");

  private final char[][] grid;
  private final int size;
  private final Cell target;
  private final char right;
  private final char wrong;
  private final List<Cell> marked;

  private ReasonChecker(String position, Move move, List<Cell> marked) {
    this.grid =
        Arrays.stream(position.split("/", -1)).map(String::toCharArray).toArray(char[][]::new);
    this.size = grid.length;
    this.target = move.cell();
    this.right = digit(move.verb());
    this.wrong = other(right);
    this.marked = marked;
  }

  /** Fails unless the hint's words are true of the position, and prove its move. */
  static void check(String position, Hint hint) {
    try {
      new ReasonChecker(position, hint.move().orElseThrow(), hint.cells())
          .read(hint.text().toLowerCase(Locale.ROOT));
    } catch (AssertionError untrue) {
      throw new AssertionError("In " + position + ", untrue: " + hint, untrue);
    }
  }

  private void read(String text) {
    assertThat(at(target)).isEqualTo('.');
    for (Pattern sentence : SENTENCES.keySet()) {
      Matcher said = sentence.matcher(text);
      if (said.matches()) {
        assertThat(digit(said.group(said.groupCount()))).isEqualTo(right);
        if (sentence.pattern().endsWith(SO)) {
          assertThat(Cell.parse(said.group(said.groupCount() - 1))).isEqualTo(target);
        }
        SENTENCES.get(sentence).accept(this, said);
        return;
      }
    }
    throw new AssertionError("It gives no reason");
  }

  private void threeInARow(MatchResult said, boolean between) {
    Cell one = Cell.parse(said.group(2));
    Cell two = Cell.parse(said.group(3));
    assertThat(List.of(digit(said.group(1)), at(one), at(two))).containsOnly(wrong);
    assertThat(marked).containsExactly(one, two);
    List<Cell> three = List.of(one, two, target).stream().sorted().toList();
    Cell first = three.get(0);
    assertThat(three)
        .isIn(
            List.of(first, first.plus(1, 0), first.plus(2, 0)),
            List.of(first, first.plus(0, 1), first.plus(0, 2)));
    assertThat(three.get(1).equals(target)).isEqualTo(between);
  }

  private void usedUp(MatchResult said) {
    List<Cell> line = line(said.group(1));
    assertThat(line).contains(target);
    assertThat(digit(said.group(3))).isEqualTo(wrong);
    assertThat(number(said.group(2))).isEqualTo(size / 2);
    assertThat(lacking(line, wrong)).isZero();
    assertThat(marked).isEqualTo(line.stream().filter(cell -> at(cell) == wrong).toList());
  }

  private void twin(MatchResult said) {
    assertThat(finished(said.group(4), said.group(1))).containsExactly(withLastPlaced(said));
  }

  private void lastOfAColour(MatchResult said) {
    assertThat(digit(said.group(4))).isEqualTo(right);
    assertThat(withLastPlaced(said)).contains(String.valueOf(right).repeat(3));
  }

  /** Returns the line as it would end if its last cell of a colour went where the hint bars it. */
  private String withLastPlaced(MatchResult said) {
    List<Cell> line = line(said.group(1));
    assertThat(digit(said.group(2))).isEqualTo(wrong);
    assertThat(Cell.parse(said.group(3))).isEqualTo(target).isIn(line);
    assertThat(lacking(line, wrong)).isOne();
    put(target, wrong);
    return text(line).replace('.', right);
  }

  private void noRoom(MatchResult said) {
    List<Cell> line = line(said.group(1));
    assertThat(lacking(line, '1')).isEqualTo(number(said.group(2)));
    assertThat(lacking(line, '0')).isEqualTo(number(said.group(3)));
    assertThat(Cell.parse(said.group(4))).isEqualTo(target).isIn(line);
    assertThat(digit(said.group(5))).isEqualTo(wrong);
    List<String> twins = finished(said.group(6), said.group(1));
    put(target, wrong);
    assertThat(canFinish(line, twins)).isFalse();
  }

  private void supposition(MatchResult said) {
    assertThat(Cell.parse(said.group(1))).isEqualTo(target);
    assertThat(digit(said.group(2))).isEqualTo(wrong);
    put(target, wrong);
    String links = said.group(3) == null ? "" : said.group(3);
    Matcher link = LINK.matcher(links);
    String line = "";
    while (link.find()) {
      line = link.group(1) == null ? line : link.group(1);
      Cell cell = Cell.parse(link.group(2));
      assertThat(forces(line, cell, digit(link.group(3)))).isTrue();
      put(cell, digit(link.group(3)));
    }
    if (links.endsWith("and so on through the marked cells")) {
      followMarks();
    }
    breaks(said.group(4), said.group(5));
  }

  /** The marks come in the order of the chain, and those of the broken line after them. */
  private void followMarks() {
    for (Cell cell : marked) {
      for (char digit : new char[] {'0', '1'}) {
        if (forces("row " + (cell.row() + 1), cell, digit)
            || forces("column " + Cell.columnName(cell.column()), cell, digit)) {
          put(cell, digit);
        }
      }
    }
  }

  private void breaks(String name, String fault) {
    List<Cell> line = line(name);
    char digit = fault.contains("red") ? '1' : '0';
    if (fault.matches("has three " + COLOUR + " cells in a row")) {
      assertThat(text(line)).contains(String.valueOf(digit).repeat(3));
    } else if (fault.matches("has too many " + COLOUR + " cells")) {
      assertThat(lacking(line, digit)).isNegative();
    } else {
      assertThat(fault)
          .matches("cannot be balanced without three in a row|can only end as a twin.*");
      assertThat(canFinish(line, finished(fault, name))).isFalse();
    }
  }

  private boolean forces(String name, Cell cell, char digit) {
    List<Cell> line = line(name);
    if (at(cell) != '.' || !line.contains(cell)) {
      return false;
    }
    List<String> parallels =
        IntStream.range(0, size)
            .mapToObj(index -> text(line(name.startsWith("row"), index)))
            .toList();
    put(cell, digit);
    boolean possible = canFinish(line, parallels);
    put(cell, other(digit));
    boolean otherwise = canFinish(line, parallels);
    put(cell, '.');
    return possible && !otherwise;
  }

  /** Returns the digits of the lines named in some words, which must be full and run beside one. */
  private List<String> finished(String words, String beside) {
    List<String> lines = new ArrayList<>();
    for (MatchResult name : Pattern.compile(LINE).matcher(words).results().toList()) {
      assertThat(name.group()).isNotEqualTo(beside).startsWith(beside.substring(0, 3));
      lines.add(text(line(name.group())));
    }
    assertThat(lines).noneMatch(digits -> digits.contains("."));
    return lines;
  }

  private boolean canFinish(List<Cell> line, List<String> taken) {
    return extend("", text(line), taken, new HashSet<>());
  }

  /** Tries every way in turn, and remembers beginnings that the rules alone give no ending. */
  private boolean extend(String start, String pattern, List<String> taken, Set<String> failed) {
    int reds = start.length() - start.replace("1", "").length();
    if (start.endsWith("000")
        || start.endsWith("111")
        || Math.max(reds, start.length() - reds) > size / 2) {
      return false;
    }
    if (start.length() == size) {
      return !taken.contains(start);
    }
    String key =
        start.length() + " " + reds + " " + start.substring(Math.max(0, start.length() - 2));
    if (taken.stream().noneMatch(line -> line.startsWith(start)) && !failed.add(key)) {
      return false;
    }
    char next = pattern.charAt(start.length());
    return (next != '1' && extend(start + '0', pattern, taken, failed))
        || (next != '0' && extend(start + '1', pattern, taken, failed));
  }

  private List<Cell> line(String name) {
    String label = name.substring(name.indexOf(' ') + 1);
    return name.startsWith("row")
        ? line(true, Integer.parseInt(label) - 1)
        : line(false, Cell.parse(label + "1").column());
  }

  private List<Cell> line(boolean isRow, int index) {
    return IntStream.range(0, size)
        .mapToObj(place -> isRow ? new Cell(place, index) : new Cell(index, place))
        .toList();
  }

  private String text(List<Cell> line) {
    StringBuilder digits = new StringBuilder();
    line.forEach(cell -> digits.append(at(cell)));
    return digits.toString();
  }

  private int lacking(List<Cell> line, char digit) {
    return size / 2 - (int) line.stream().filter(cell -> at(cell) == digit).count();
  }

  private char at(Cell cell) {
    return grid[cell.row()][cell.column()];
  }

  private void put(Cell cell, char digit) {
    grid[cell.row()][cell.column()] = digit;
  }

  private static Pattern sentence(String form) {
    return Pattern.compile(
        form.replace("SO", SO)
            .replace("CELL", CELL)
            .replace("COLOUR", COLOUR)
            .replace("LINE", LINE));
  }

  private static int number(String word) {
    return NUMBERS.contains(word) ? NUMBERS.indexOf(word) : Integer.parseInt(word);
  }

  private static char digit(String colour) {
    return colour.equals("red") ? '1' : '0';
  }

  private static char other(char digit) {
    return digit == '1' ? '0' : '1';
  }
}
