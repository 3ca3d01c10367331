package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.Help;
import org.gridhall.core.Judgement;
import org.gridhall.core.Level;
import org.gridhall.core.Solution;
import org.gridhall.engine.conformance.Check;
import org.gridhall.launcher.Rogues;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.launcher.stored.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts rely on every command, option and field of JSON that a release has had. */
class CommandLinePromiseTest {
  private static final Path RECORD =
      Path.of("src/test/resources/org/gridhall/launcher/cli/promised.txt");

  /** The objects whose keys are a game's own. */
  private static final String OPEN_OBJECT = ".*\\.(options|presets|presets\\.\\*|figures)";

  private static final Pattern COMMAND = Pattern.compile("(?m)(?<=^  )[a-z]+");
  private static final Pattern OPTION =
      Pattern.compile("(?m)(?<=^ {2,6}|^  -., )--?[A-Za-z-]+(=(?=[A-Z]))?");
  private static final String PUZZLE = "takuzu --position .1.0/..0./.0../11.0";
  private static final String BAR = "chomp -o width=3 -o height=2 --time 600";

  private final Set<String> seen = new TreeSet<>();
  private final Path home;
  private final CliRunner cli;

  CommandLinePromiseTest(@TempDir Path home) {
    this.home = home;
    this.cli = new CliRunner(home);
  }

  @Test
  void everyCommandOptionAndFieldIsStillThere() throws IOException {
    noteOptions("gridhall", "--help");
    for (String command : find(COMMAND, "--help")) {
      noteOptions(command, command + " --help");
    }
    noteJson("games");
    noteJson("new samegame -o width=4 -o height=4 --seed 1");
    noteJson("show " + PUZZLE + " --moves red:c4");
    noteJson("show chomp -o width=1 -o height=1 --moves a1");
    noteJson("autoplay " + PUZZLE + " --time 600");
    noteJson("hint " + PUZZLE + " --time 600");
    noteJson("solve " + PUZZLE);
    noteJson("solve samegame --position aab/cbc");
    noteJson("analyse " + BAR);
    noteJson("review " + BAR + " --moves b1");
    noteJson("perft chomp --depth 1");
    noteJson("export chomp --to", home.resolve("game.json").toString());
    noteJson("check", TestPlugins.of(home.resolve("lamps.jar"), Rogues.Hasty.class).toString());
    Samples.copyReleasedHome(home);
    noteJson("history");
    noteWords("history.state", SaveState.OF_GAMES.toArray(SaveState[]::new));
    noteWords("history.helps", Help.values());
    cli.given("rubbish");
    noteJson("show chomp -");
    noteWords("--level", Level.values());
    noteWords("check.check", Check.values());
    noteWords("review.verdict", Judgement.Verdict.values());
    noteWords("solve.outcome", Solution.Outcome.values());
    for (JsonNode game : cli.run("games --json").objects()) {
      game.get("options").forEach(option -> noteOption(game.get("id").asText(), option));
    }

    Path present = Files.write(Path.of("target", "promised.txt"), seen);
    List<String> promised = Files.readAllLines(RECORD);
    assertThat(promised).as("promised, but gone").isSubsetOf(seen);
    assertThat(seen)
        .as("new; to promise them for good, copy %s to %s", present, RECORD)
        .isSubsetOf(promised);
  }

  private void noteOptions(String command, String help) {
    find(OPTION, help).forEach(option -> seen.add(command + " " + option));
  }

  private void noteOption(String game, JsonNode option) {
    String name = game + " -o " + option.get("key").asText();
    seen.add(name);
    option.path("values").forEach(value -> seen.add(name + "=" + value.asText()));
  }

  private void noteJson(String command, String... more) {
    String name = command.replaceFirst(" .*", "");
    cli.run(name + " --json" + command.substring(name.length()), more)
        .objects()
        .forEach(object -> noteShape(name, object));
  }

  private List<String> find(Pattern pattern, String help) {
    return pattern.matcher(cli.run(help).out()).results().map(MatchResult::group).toList();
  }

  /** Notes the path and type of each value. Null says nothing of a type, and is left out. */
  private void noteShape(String path, JsonNode value) {
    if (value.isObject()) {
      value.forEachEntry(
          (key, field) -> noteShape(path + "." + (path.matches(OPEN_OBJECT) ? "*" : key), field));
    } else if (value.isArray()) {
      value.forEach(item -> noteShape(path + "[]", item));
    } else if (!value.isNull()) {
      seen.add(path + " " + value.getNodeType().name().toLowerCase(Locale.ROOT));
    }
  }

  /** Notes the words that a field may hold. */
  private void noteWords(String field, Enum<?>[] constants) {
    for (Enum<?> constant : constants) {
      seen.add(field + " = " + EnumWords.of(constant));
    }
  }
}
