package org.gridhall.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.board.MoveButtons;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Bundle;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every language against the English: of the host, of the page, and of each built-in game.
 */
class TranslationsTest {
  private static final List<String> OTHER_LANGUAGES =
      Language.all().stream().skip(1).map(Locale::getLanguage).toList();
  private static final Pattern PAGE_ENTRY = Pattern.compile("(?ms)^  \"?([\\w.]+)\"?:(.*?),$");
  private static final int MOVES_PLAYED = 60;

  static Stream<Path> englishFiles() throws IOException {
    return Stream.concat(SourceTexts.bundles().stream(), Stream.of(SourceTexts.PAGE));
  }

  static List<String> games() {
    return Catalog.ofBuiltInGames().games().stream().map(game -> game.about().id()).toList();
  }

  @Test
  void theLanguagesAreFoundFromTheirFiles() {
    assertThat(Language.all().stream().map(language -> Language.name(language).words()))
        .startsWith("English")
        .contains("Deutsch", "Español", "Français")
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("englishFiles")
  void everyLanguageHasTheKeysAndArgumentsOfTheEnglish(Path file) throws IOException {
    Map<String, Set<Integer>> english = argumentsByKey(file);
    assertThat(english).isNotEmpty();
    for (String language : OTHER_LANGUAGES) {
      Path other =
          file.equals(SourceTexts.PAGE)
              ? file.resolveSibling(language + ".js")
              : SourceTexts.in(file, language);
      Map<String, Set<Integer>> translated = argumentsByKey(other);
      assertThat(english.keySet())
          .as("missing from %s", other)
          .filteredOn(key -> !translated.containsKey(key))
          .isEmpty();
      assertThat(translated.keySet())
          .as("surplus in %s", other)
          .filteredOn(key -> !english.containsKey(key))
          .isEmpty();
      english.forEach(
          (key, numbers) ->
              assertThat(translated.get(key))
                  .as("the arguments of %s in %s", key, other)
                  .isEqualTo(numbers));
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyLabelOfAGameIsInItsBundleOrTheApis(String id) {
    Game<?> game = Catalog.ofBuiltInGames().get(id);
    Bundle own = Bundle.beside(game.getClass());
    Bundle api = Bundle.named("org.gridhall.text.core", Game.class);

    assertThat(labels(game))
        .filteredOn(
            label ->
                label.matches(".*\\p{L}{2}.*")
                    && own.find(label).isEmpty()
                    && api.find(label).isEmpty())
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyLanguageHasARulesPageWithTheSamePictures(String id) {
    About about = Catalog.ofBuiltInGames().get(id).about();
    for (String language : OTHER_LANGUAGES) {
      String page = about.rulesPage(Locale.forLanguageTag(language));
      assertThat(page).as(language).isNotEqualTo(about.rulesPage());
      assertThat(pictures(page)).as(language).isEqualTo(pictures(about.rulesPage()));
    }
  }

  private static List<String> pictures(String page) {
    return page.lines().filter(line -> line.matches("(position|options|moves|marks):.*")).toList();
  }

  private static <S> Set<String> labels(Game<S> game) {
    About about = game.about();
    Set<String> labels = new TreeSet<>(List.of(about.name(), about.pitch()));
    labels.addAll(about.seats());
    labels.addAll(game.options().presets().keySet());
    Stream.of(game.options(), game.renderer().preferences())
        .flatMap(options -> options.all().stream())
        .forEach(option -> labels.addAll(labels(option)));
    game.lessons().forEach(lesson -> labels.add(lesson.title()));
    game.notation()
        .ifPresent(
            notation -> {
              notation.palette().forEach(tile -> labels.add(tile.spokenName()));
              notation.formats().forEach(format -> labels.add(format.name()));
            });
    game.renderer()
        .style(game.renderer().preferences().resolve(Map.of()))
        .chances()
        .ifPresent(labels::add);
    Table<S> table = new Table<>(Start.deal(game, Map.of(), 1));
    Dice dice = Dice.seeded(1);
    while (!table.moves().isEmpty() && table.played().size() < MOVES_PLAYED) {
      table.moves().stream()
          .map(Move::verb)
          .filter(verb -> !verb.isEmpty())
          .forEach(verb -> labels.add(MoveButtons.label(game, verb).toString()));
      table.play(dice.pick(table.moves()));
      table.status().figures().forEach(figure -> labels.add(figure.label()));
      Board<?> board = game.renderer().board(table.visibleTo(0));
      board.cells().forEach(cell -> labels.add(board.at(cell).spokenName()));
    }
    return labels;
  }

  private static <T> List<String> labels(Option<T> option) {
    return Stream.concat(
            Stream.of(option.label(), option.help()), option.values().stream().map(option::display))
        .toList();
  }

  private static Map<String, Set<Integer>> argumentsByKey(Path file) throws IOException {
    Map<String, Set<Integer>> arguments = new TreeMap<>();
    if (file.toString().endsWith(".js")) {
      PAGE_ENTRY
          .matcher(Files.readString(file))
          .results()
          .forEach(entry -> arguments.put(entry.group(1), arguments(entry.group(2))));
    } else {
      SourceTexts.read(file).forEach((key, pattern) -> arguments.put(key, arguments(pattern)));
    }
    return arguments;
  }

  /** Fails on a bad pattern, and on the {@code choice} that knows no language's plurals. */
  private static Set<Integer> arguments(String text) {
    String pattern = text.replace("${DEFAULT-VALUE}", "{0}").replace("'", "''");
    assertThat(new MessageFormat(pattern, Locale.ROOT).usesNamedArguments()).as(text).isFalse();
    assertThat(text).doesNotContain(",choice,");
    MessagePattern parts = new MessagePattern(pattern);
    return IntStream.range(0, parts.countParts())
        .mapToObj(parts::getPart)
        .filter(part -> part.getType() == MessagePattern.Part.Type.ARG_NUMBER)
        .map(MessagePattern.Part::getValue)
        .collect(Collectors.toSet());
  }
}
