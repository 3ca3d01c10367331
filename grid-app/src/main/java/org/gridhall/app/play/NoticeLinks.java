package org.gridhall.app.play;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkStyle;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.text.Text;

/**
 * Ties a notice to its board: the cells that it names, their coordinates, and the marks' legend.
 */
record NoticeLinks(Notice notice, BoardView board, Map<String, Cell> names) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final Pattern CELL = Pattern.compile("[a-z]{1,2}[1-9][0-9]{0,2}");

  /** Takes the reader's language, since a screen looks for the names in the words that it shows. */
  static NoticeLinks of(Game<?> game, Notice notice, BoardView board, Locale language) {
    return new NoticeLinks(
        notice,
        board,
        notice.text().isEmpty() ? Map.of() : namesIn(notice.text().in(language), game, board));
  }

  Notice linkedNotice(boolean reviewing) {
    Stream<Notice.Key> legend =
        Stream.of(
                key(Mark.PLAYED, "play.legend.played"),
                key(Mark.SUGGESTION, reviewing ? "play.legend.better" : "play.legend.move"),
                key(Mark.EVIDENCE, "play.legend.reason"))
            .flatMap(Optional::stream);
    return new Notice(
        notice.kind(),
        notice.text(),
        notice.certain(),
        notice.caption(),
        names,
        notice.text().isEmpty() ? List.of() : legend.toList());
  }

  /**
   * Returns the board with a named cell lit. A puzzle's coordinates show only while they are of
   * use.
   */
  BoardView linkedBoard(Optional<Cell> pointed, boolean wantsCoordinates) {
    Map<Mark, List<Cell>> marks = new EnumMap<>(Mark.class);
    marks.putAll(board.marks());
    pointed.filter(names::containsValue).ifPresent(cell -> marks.put(Mark.NAMED, List.of(cell)));
    boolean shown = wantsCoordinates || notice.kind() != Notice.Kind.NEWS || !names.isEmpty();
    return board.with(shown ? board.drawing() : board.drawing().withoutCoordinates(), marks);
  }

  /** A bare number may be a count, so it names a cell only if that is marked too. */
  private static Map<String, Cell> namesIn(String sentence, Game<?> game, BoardView board) {
    Referee<?> referee = new Referee<>(game);
    Set<String> words =
        WORD.matcher(sentence).results().map(MatchResult::group).collect(Collectors.toSet());
    Stream<Cell> written =
        words.stream()
            .filter(CELL.asMatchPredicate())
            .map(Cell::parse)
            .filter(
                cell ->
                    cell.column() < board.drawing().width()
                        && cell.row() < board.drawing().height());
    Stream<Cell> marked =
        Stream.of(Mark.SUGGESTION, Mark.PLAYED, Mark.EVIDENCE, Mark.MISTAKE)
            .flatMap(mark -> board.marks().getOrDefault(mark, List.of()).stream());
    Map<String, Cell> names = new TreeMap<>();
    Stream.concat(written, marked).forEach(cell -> names.put(referee.name(cell), cell));
    names.keySet().retainAll(words);
    return names;
  }

  private Optional<Notice.Key> key(Mark mark, String meaning) {
    return board.marks().containsKey(mark)
        ? Optional.of(new Notice.Key(MarkStyle.sample(mark), Text.of(meaning)))
        : Optional.empty();
  }
}
