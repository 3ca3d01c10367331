package org.gridhall.launcher.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.core.Dice;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Annotation;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;
import org.gridhall.engine.text.Text;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random trees with hostile words come back from a file, or else the export says what is lost. */
@Tag("long")
class RandomRecordsTest {
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();
  private static final List<String> WORDS =
      List.of(
          "Ann", "Zoë", "中村", "\"", "\\", "\\\"", "\"]", "(", ")", "{", "%", ";", "#", "*", "1-0",
          "1. f5", "11-15", ";)", "(;", "$1", "/FEN/", "<b>", " ", "?!");
  private static final List<String> LINE_WORDS =
      Stream.concat(WORDS.stream(), Stream.of("\n", "\n% ", "[", "]")).toList();
  private static final List<String> UNWRITABLE =
      Stream.concat(LINE_WORDS.stream(), Stream.of("}", "\n[Event \"x\"]\n", "\u0001")).toList();

  @ParameterizedTest
  @CsvSource({"checkers, PDN", "othello, PGN"})
  void aTreeComesBackWhole(String game, String name) {
    for (int seed = 0; seed < 100; seed++) {
      GameSession<?> session = session(CATALOG.get(game), Dice.seeded(seed), WORDS, LINE_WORDS);
      FileFormat format = format(session, name);
      Table<?> back = reread(session, format);
      assertThat(GameFiles.leftOut(session, format)).as(GameFiles.write(session, format)).isEmpty();
      assertThat(back.played()).isEqualTo(session.table().played());
      assertThat(back.record().comment()).isEqualTo(session.table().record().comment());
      assertThat(back.record().tags()).containsExactlyEntriesOf(session.table().record().tags());
    }
  }

  @ParameterizedTest
  @CsvSource({"checkers, PDN", "othello, PGN", "othello, GGF"})
  void whatAFormatCannotHoldIsNamedAndSpoilsNoMove(String game, String name) {
    for (int seed = 0; seed < 100; seed++) {
      GameSession<?> session =
          session(
              CATALOG.get(game), Dice.seeded(seed), seed % 2 == 0 ? WORDS : UNWRITABLE, UNWRITABLE);
      FileFormat format = format(session, name);
      GameRecord record = session.table().record();
      GameRecord back = reread(session, format).record();
      String lost = GameFiles.leftOut(session, format).map(Text::words).orElse("");
      assertThat(back.mainLine())
          .map(RecordedMove::text)
          .isEqualTo(record.mainLine().stream().map(RecordedMove::text).toList());
      record
          .tags()
          .forEach(
              (tag, value) ->
                  assertThat(lost.contains(tag.equals("Result") ? "the result" : tag))
                      .as(tag + "=" + value)
                      .isNotEqualTo(value.equals(back.tags().get(tag))));
      assertThat(lost.matches(".*(comments|marks|variations).*"))
          .as(lost)
          .isNotEqualTo(
              back.mainLine().equals(record.mainLine()) && back.comment().equals(record.comment()));
    }
  }

  private static FileFormat format(GameSession<?> session, String name) {
    return GameFiles.formats(session.table().game()).stream()
        .filter(one -> one.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** A second copy follows the game, so that one which runs into the next is noticed. */
  private static Table<?> reread(GameSession<?> session, FileFormat format) {
    String text = GameFiles.write(session, format);
    InputStream file =
        new ByteArrayInputStream((text + "\n" + text).getBytes(StandardCharsets.UTF_8));
    List<GameSource> games =
        GameFiles.readAs(
            session.table().game(), "file." + format.extensions().get(0), file, CATALOG);
    assertThat(games).as(text).hasSize(2);
    return games.get(1).open().table();
  }

  private static <S> GameSession<S> session(
      Game<S> game, Dice dice, List<String> names, List<String> comments) {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), 0));
    List<Variation.Ply> line = line(table, table.state(), 1 + dice.nextInt(80), 3, dice, comments);
    Map<Integer, Annotation> annotations = new HashMap<>();
    table.clock().setPaused(true);
    for (Variation.Ply ply : line) {
      annotations.put(table.played().size(), ply.annotation());
      table.play(ply.text());
    }
    Map<String, String> tags = new LinkedHashMap<>();
    for (String tag : List.of("Event", "Black", "White", "Site", "Odd_1")) {
      tags.put(tag, words(dice, names));
    }
    tags.put("Result", table.status().isOver() ? "1/2-1/2" : dice.pick(List.of("1-0", "0-1")));
    table.annotate(tags, dice.nextInt(2) == 0 ? "" : words(dice, comments), annotations);
    return new GameSession<>(table, Seating.people(game.about()));
  }

  private static <S> List<Variation.Ply> line(
      Table<S> table, S start, int length, int depth, Dice dice, List<String> comments) {
    Rules<S> rules = table.game().rules();
    List<Variation.Ply> plies = new ArrayList<>();
    for (S state = start; plies.size() < length && !rules.moves(state).isEmpty(); ) {
      List<Variation> variations = new ArrayList<>();
      while (depth > 0 && dice.nextInt(depth == 3 ? 20 : 4) == 0) {
        variations.add(
            new Variation(
                dice.nextInt(3) == 0 ? words(dice, comments) : "",
                line(table, state, 1 + dice.nextInt(4), depth - 1, dice, comments)));
      }
      List<String> marks =
          dice.nextInt(9) > 0
              ? List.of()
              : dice.pick(
                  List.of(List.of("!"), List.of("?!", "$14"), List.of("(?)"), List.of("$7")));
      Move move = dice.pick(rules.moves(state));
      plies.add(
          new Variation.Ply(
              table.referee().write(state, move),
              new Annotation(
                  dice.nextInt(9) == 0 ? words(dice, comments) : "", marks, variations)));
      state = rules.play(state, move);
    }
    return plies;
  }

  private static String words(Dice dice, List<String> words) {
    String text =
        Stream.generate(() -> dice.pick(words))
            .limit(1 + dice.nextInt(5))
            .collect(Collectors.joining())
            .strip();
    return text.isEmpty() ? "x" : text;
  }
}
