package org.gridhall.app.menu;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.FilePlace;
import org.gridhall.app.session.GameCollection;
import org.gridhall.app.session.GameSession;
import org.gridhall.engine.review.MoveStatistics;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;

/**
 * The games of a file or a pasted text, to search and sort. None is replayed until it is opened.
 */
public final class GameList implements GameCollection {
  private static final Comparator<String> ALPHABETICAL = String.CASE_INSENSITIVE_ORDER;

  private final List<GameSource> sources;
  private final List<Column> columns;
  private final Profile profile;
  private final MoveStatistics statistics;
  private List<Object> lastQuestion = List.of();
  private List<Integer> lastAnswer = List.of();

  private record Column(String key, Function<GameSource, Text> cell) {}

  /** Takes the profile that knows which problems are solved. */
  public GameList(List<GameSource> sources, Profile profile) {
    this.sources = sources;
    this.profile = profile;
    this.statistics =
        new MoveStatistics(sources.size(), index -> sources.get(index).replay().table());
    List<Column> known =
        Stream.of(
                new Column("players", source -> Text.plain(String.join(" – ", source.players()))),
                new Column("event", source -> Text.plain(source.event())),
                new Column("date", source -> Text.plain(source.date())),
                new Column("result", source -> Text.plain(source.result())))
            .filter(
                column -> sources.stream().anyMatch(source -> !column.cell.apply(source).isEmpty()))
            .toList();
    this.columns = known.isEmpty() ? List.of(new Column("game", GameSource::label)) : known;
  }

  @Override
  public int size() {
    return sources.size();
  }

  @Override
  public GameSession<?> open(int index) {
    GameSession<?> session = FileGames.prepare(source(index).open(), size() > 1);
    return size() > 1
        ? session.at(new FilePlace(this, index, tick(profile, source(index).problemKey())))
        : session;
  }

  @Override
  public MoveStatistics statistics() {
    return statistics;
  }

  /**
   * Returns the game at an index.
   *
   * @throws BadInputException if the list has no such game
   */
  public GameSource source(int index) {
    if (index < 0 || index >= size()) {
      throw Text.of("menu.gone").refusal();
    }
    return sources.get(index);
  }

  /**
   * Returns a page of the games in which every word of a query occurs. Without a column to sort by,
   * they keep the file's order.
   */
  public synchronized GameListView view(
      String query, int sortColumn, boolean descending, int offset, int limit) {
    List<Object> question = List.of(query, sortColumn, descending, Language.current());
    if (!question.equals(lastQuestion)) {
      lastAnswer = find(query, sortColumn, descending);
      lastQuestion = question;
    }
    int matching = lastAnswer.size();
    Set<String> keys = profile.solved().join();
    Predicate<GameSource> isSolved =
        source -> !keys.isEmpty() && keys.contains(source.problemKey());
    long solved = sources.stream().filter(isSolved).count();
    Text count =
        matching == size()
            ? Text.of("menu.games", size())
            : Text.of("menu.matching", matching, size());
    return new GameListView(
        Text.joined(
            " · ", List.of(count, solved == 0 ? Text.EMPTY : Text.of("menu.solved", solved))),
        matching,
        columns.stream().map(column -> Text.of("menu.column." + column.key)).toList(),
        lastAnswer.stream()
            .skip(Math.max(0, offset))
            .limit(Math.max(0, limit))
            .map(index -> entry(index, isSolved.test(sources.get(index))))
            .toList());
  }

  private static Runnable tick(Profile profile, String key) {
    return () -> profile.markSolved(key);
  }

  private GameListView.Entry entry(int index, boolean solved) {
    List<Text> cells = new ArrayList<>(cells(index));
    if (solved) {
      cells.set(0, Text.of("menu.ticked", cells.get(0)));
    }
    return new GameListView.Entry(index, List.copyOf(cells));
  }

  private List<Integer> find(String query, int sortColumn, boolean descending) {
    List<String> words =
        Pattern.compile("\\s+")
            .splitAsStream(folded(query))
            .filter(word -> !word.isEmpty())
            .toList();
    List<Integer> found =
        IntStream.range(0, size())
            .filter(
                index ->
                    words.isEmpty()
                        || words.stream()
                            .allMatch(folded(Text.joined(" ", cells(index)).words())::contains))
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    if (sortColumn >= 0 && sortColumn < columns.size()) {
      List<String> keys =
          sources.stream().map(columns.get(sortColumn).cell).map(Text::words).toList();
      found.sort(Comparator.comparing(keys::get, ALPHABETICAL));
    }
    if (descending) {
      Collections.reverse(found);
    }
    return found;
  }

  private List<Text> cells(int index) {
    return columns.stream().map(column -> column.cell.apply(sources.get(index))).toList();
  }

  /** Names are typed without their capitals and accents. */
  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD)
        .chars()
        .filter(c -> Character.getType(c) != Character.NON_SPACING_MARK)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString()
        .toLowerCase(Locale.ROOT);
  }
}
