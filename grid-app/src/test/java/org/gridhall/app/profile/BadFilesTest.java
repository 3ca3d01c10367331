package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.fixture.Sessions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadFilesTest extends ProfileFixture {
  private static final String SAVE = "playing/fill/one.json";
  private static final String GOOD =
      new String(Sessions.saved("one", "a1").toBytes(), StandardCharsets.UTF_8);

  static Stream<Arguments> damage() {
    return Stream.of(
        Arguments.of("not in the format", ""),
        Arguments.of("not in the format", "[1, 2]"),
        Arguments.of("breaks off", GOOD.substring(0, GOOD.length() / 2)),
        Arguments.of("damaged", "\0".repeat(300)),
        Arguments.of("nested deeper", "[".repeat(100_000)),
        Arguments.of("16 MB", " ".repeat((16 << 20) + 1)),
        Arguments.of("'id'", GOOD.replace("\"one\"", "\"../one\"")),
        Arguments.of("'seed'", GOOD.replace("\"seed\" : 7", "\"seed\" : []")),
        Arguments.of("'title'", GOOD.replace("\"title\"", "\"name\"")),
        Arguments.of("'start'", GOOD.replace("\"start\"", "\"begin\"")),
        Arguments.of("'ending'", withField("\"ending\": {\"cause\": \"resigned\", \"seat\": 1}")),
        Arguments.of("'daily'", withField("\"daily\": \"2026-02-30\"")),
        Arguments.of("'daily'", withField("\"daily\": \"today\"")),
        Arguments.of("unknown word", GOOD.replace("\"helps\" : [ ]", "\"helps\" : [\"luck\"]")),
        Arguments.of(
            "'notes'",
            withField(
                """
            "notes": {"tags": {}, "comment": "", "variations": [],
                      "notes": [{"move": 1, "comment": "", "marks": []}]}""")),
        Arguments.of("'notes'", withField(nestedVariations(5000))),
        Arguments.of("'trial'", withField("\"trial\": 2")),
        Arguments.of("'study'", withField("\"study\": \"yes\"")),
        Arguments.of("'played'", GOOD.replace("\"played\" : 1", "\"played\" : 2")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("damage")
  void aDamagedSaveIsSetAsideWhole(String cause, String text) throws IOException {
    Path file = put(SAVE, text);

    assertThat(moves(profile, SaveState.PLAYING)).isEmpty();
    assertThat(file).doesNotExist();
    assertThat(setAside()).hasSize(text.length());
    assertThat(warnings).singleElement().asString().contains(cause, "damaged");
  }

  @Test
  void aSaveThatIsDamagedDuringPlayIsNotOverwritten() throws IOException {
    put(SAVE, "{ broken");
    profile.save(game("one", "a1"));

    assertThat(setAside()).hasContent("{ broken");
    assertThat(moves(profile, SaveState.PLAYING)).containsExactly("a1");
  }

  @Test
  void filesOfANewerVersionAreNeverTouched() throws IOException {
    String newer = GOOD.replace("\"version\" : 1", "\"version\" : 2");
    String settings = "{\"format\": \"gridhall-settings\", \"version\": 2}";
    Path save = put(SAVE, newer);
    Path settingsFile = put("settings.json", settings);

    assertThat(moves(profile, SaveState.PLAYING)).isEmpty();
    profile.save(game("one", "a1 b1"));
    profile.begin(game("two", "a1")).join();
    profile.save(game("one", Sessions.ALL_MOVES));
    profile.changeSettings(ProfileFixture::dark);

    assertThat(save).hasContent(newer);
    assertThat(settingsFile).hasContent(settings);
    assertThat(warnings).isNotEmpty().allMatch(warning -> warning.contains("newer version"));
  }

  @Test
  void aSaveThatThisVersionOfThePluginRefusesStaysInPlace() throws IOException {
    Path file = put(SAVE, GOOD.replace("\"height\"", "\"depth\""));

    assertThatThrownBy(() -> moves(profile, SaveState.PLAYING)).hasMessageContaining("depth");
    assertThat(file).exists();
  }

  @Test
  void strayFilesAreNoGamesAndOldTemporaryOnesAreRemoved() throws IOException {
    Path old = put("playing/fill/." + UUID.randomUUID() + ".tmp", "{");
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Path beingWritten = put("playing/fill/." + UUID.randomUUID() + ".tmp", "{");
    put("playing/fill/Thumbs.db", "");

    assertThat(profile.gameIds(SaveState.PLAYING).join()).isEmpty();
    profile.save(game("one", "a1"));
    assertThat(old).doesNotExist();
    assertThat(beingWritten).exists();
  }

  private static String nestedVariations(int depth) {
    String line = "{'parent': %s, 'move': 0, 'comment': '', 'moves': ['b1'], 'notes': []}";
    return IntStream.range(0, depth)
        .mapToObj(index -> line.formatted(index == 0 ? null : index - 1))
        .collect(
            Collectors.joining(
                ", ", "'notes': {'tags': {}, 'comment': '', 'notes': [], 'variations': [", "]}"))
        .replace('\'', '"');
  }

  private static String withField(String field) {
    return GOOD.replace("\"seed\"", field + ", \"seed\"");
  }

  private Path setAside() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("damaged"))) {
      return files.findFirst().orElseThrow();
    }
  }
}
