package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.Dice;
import org.gridhall.launcher.Rogues;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.launcher.stored.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the commands with random mixes of the options that their help lists, and of good and bad
 * values. {@code -Dfuzz.commands=N} runs more of them.
 */
class RandomCommandLinesTest {
  private static final int RUNS = Integer.getInteger("fuzz.commands", 420);
  private static final Set<String> WITH_WINDOW_OR_SERVER = Set.of("play", "join", "serve");
  private static final Pattern COMMAND = Pattern.compile("(?m)(?<=^  )[a-z]+");
  private static final Pattern OPTION = Pattern.compile("(?m)(?<=^ {2,6}|^  -., )--[a-z]+=?");

  /** Without these a run would be refused, take long, or differ from the last. */
  private static final Set<String> ALWAYS = Set.of("--to=", "--depth=", "--time=", "--seed=");

  private static final List<String> BAD_VALUES =
      List.of(
          "",
          " ",
          "-1",
          "0",
          "1e9",
          "NaN",
          "99999999999999999999",
          "{0}'",
          "a\nb",
          "=",
          "size=",
          "é中\uD83D",
          "%s\\",
          ",",
          "x".repeat(5000));
  private static final List<String> BAD_FILES =
      List.of("empty", "binary.pdn", "cut.json", "missing/a.svg", "plugins");
  private static final List<String> GTP =
      List.of(
          "genmove b",
          "genmove w",
          "play b d3",
          "play w pass",
          "undo",
          "boardsize 4",
          "boardsize 0",
          "showboard",
          "final_score",
          "clear_board",
          "time_left b 0 0",
          "time_settings 0 0 1",
          "7 é");

  /** A game, options for a small board, a position with a legal move, and an ending to export. */
  private record Sample(String id, String options, String position, String move, String ending) {}

  private static final List<Sample> SAMPLES =
      List.of(
          new Sample("takuzu", "size=4", ".1.0/..0./.0../11.0", "blue:c4", "html"),
          new Sample("chomp", "width=3 height=2", "###/##. 1", "b2", "svg"),
          new Sample("othello", "width=4 height=4", "----/-OX-/-XO-/---- X", "b1", "pgn"),
          new Sample("checkers", "", "B:W14:B1,10", "10x17", "pdn"),
          new Sample("minesweeper", "width=5 height=5", "*../.../..*", "c1", "svg"),
          new Sample("samegame", "width=4 height=3", "aab/cbb", "a1", "txt"),
          new Sample("noahsark", "width=4 height=3", "aab/ccb", "a1-b1", "html"));

  private final Dice dice = Dice.seeded(1);
  private final ObjectMapper strictJson =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private final Map<String, String> codes = new HashMap<>();
  private final Path folder;
  private final CliRunner cli;

  RandomCommandLinesTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    this.cli = new CliRunner(folder);
    Samples.copyReleasedHome(folder);
    Files.delete(folder.resolve("plugins/tic-tac-toe.jar")); // Each run would load it.
    TestPlugins.of(folder.resolve("sound.jar"), Rogues.Sound.class);
    TestPlugins.of(folder.resolve("faulty.jar"), Rogues.BadRules.class);
    Files.createFile(folder.resolve("empty"));
    Files.write(folder.resolve("binary.pdn"), new byte[] {1, 0, -1, 0, 0, 9});
    Files.writeString(folder.resolve("cut.json"), "{\"format\": \"gridhall-save\", ");
    for (Sample game : SAMPLES) {
      Files.writeString(
          folder.resolve(game.id + ".txt"), game.position + "\n???\n" + game.position);
      cli.run("export " + game.id, "--position=" + game.position, "--to", file(game.id + ".json"));
      codes.put(
          game.id,
          cli.run("show --json", game.id, file(game.id + ".json")).object().get("code").asText());
    }
  }

  @Test
  void everyRunEndsWithItsAnswersOrWithPlainErrors() throws IOException {
    Map<String, List<String>> options = new TreeMap<>();
    for (String command : listed(COMMAND, "--help")) {
      options.put(command, listed(OPTION, command + " --help"));
    }
    options.keySet().removeAll(WITH_WINDOW_OR_SERVER);
    List<String> commands = List.copyOf(options.keySet());
    Set<String> answered = new HashSet<>();
    Set<String> refused = new HashSet<>();

    for (int run = 0; run < RUNS; run++) {
      String command = commands.get(run % commands.size());
      Sample game = dice.pick(SAMPLES);
      List<String> arguments = arguments(command, options.get(command), game);
      cli.given(command.equals("gtp") ? gtpCommands() : orBad(game.position));
      CliRunner.Result result = cli.run(command, arguments.toArray(String[]::new));
      check(command, arguments, result);
      (result.status() == 0 ? answered : refused).add(command);
    }

    // Only a packaged Gridhall can write a project.
    assertThat(commands)
        .filteredOn(command -> !answered.contains(command))
        .containsExactly("scaffold");
    assertThat(refused).containsAll(commands);
  }

  private void check(String command, List<String> arguments, CliRunner.Result result)
      throws IOException {
    String run = command + " " + arguments + " gave " + result;
    assertThat(result.status()).as(run).isIn(0, 1, 2);
    assertThat(result.err().isEmpty()).as(run).isEqualTo(result.status() == 0);
    for (String line : result.err().lines().toList()) {
      assertThat(line).as(run).endsWith(".").doesNotContain("A fault", "Exception", "java.");
      // Only a text in no known format gets further sentences, which name the formats.
      if (!line.contains(" reads: ")) {
        assertThat(line.replaceAll("'.*'", "")).as(run).doesNotContainPattern("\\. \\p{Lu}");
      }
    }
    if (arguments.contains("--json")) {
      for (String line : result.out().lines().toList()) {
        assertThat(strictJson.readTree(line).isObject()).as(run).isTrue();
      }
    }
  }

  private List<String> arguments(String command, List<String> options, Sample game) {
    List<String> words = new ArrayList<>();
    switch (command) {
      case "games" -> {}
      case "check", "scaffold" -> words.add(fileOrBad("sound.jar", "faulty.jar"));
      default -> words.add(orBad(game.id));
    }
    for (String option : options) {
      if (option.equals("--json") && dice.nextInt(2) == 0) {
        words.add(option);
      } else if (ALWAYS.contains(option)
          || (dice.nextInt(5) == 0 && !option.matches("--(json|help|version)"))) {
        words.add(option.endsWith("=") ? option + value(command, option, game) : option);
      }
    }
    if (options.contains("--position=") && dice.nextInt(4) == 0) {
      words.add(
          dice.nextInt(4) == 0
              ? "-"
              : fileOrBad(game.id + ".txt", game.id + ".json", "chomp.json"));
    } else if (options.contains("--option=")
        && words.stream().noneMatch(word -> word.matches("(?s)--(position|code)=.*"))) {
      words.addAll(List.of("-o", game.options));
    }
    if (dice.nextInt(20) == 0) {
      // An option that is unknown, given twice or left without its value.
      words.add(dice.pick(List.of("--colour", "--json", "--seed=1", "--seed", "--")));
    }
    return words;
  }

  private String value(String command, String option, Sample game) {
    return switch (option) {
      case "--option=" -> orBad(game.options, dice.pick(SAMPLES).options);
      case "--seed=" -> orBad("1", "-7", String.valueOf(Long.MAX_VALUE));
      case "--position=" -> orBad(game.position, game.position, dice.pick(SAMPLES).position);
      case "--code=" -> orBad(codes.get(game.id), codes.get("chomp"), codes.get(game.id) + "0");
      case "--moves=" -> orBad(game.move, "1. " + game.move, "pass", "a1 a1");
      case "--time=" -> command.equals("check") ? orBad("600") : orBad("0.001", ".005");
      case "--count=", "--threads=", "--depth=" -> orBad("1", "2");
      case "--level=" -> orBad("random", "EASY", "best");
      case "--levels=" -> orBad("easy", "hard,random", "best,best,best");
      case "--name=" -> orBad("Four Winds", "takuzu");
      case "--kind=" -> orBad("versus", "puzzle");
      case "--plugin=" -> fileOrBad("sound.jar", "faulty.jar");
      case "--to=" -> fileOrBad(dice.nextInt(99) + ".json", dice.nextInt(99) + "." + game.ending);
      default -> throw new AssertionError("Give this test some values for " + option);
    };
  }

  private String gtpCommands() {
    return Stream.generate(() -> orBad(dice.pick(GTP))).limit(8).collect(Collectors.joining("\n"));
  }

  private String orBad(String... good) {
    return dice.pick(dice.nextInt(12) == 0 ? BAD_VALUES : List.of(good));
  }

  private String fileOrBad(String... good) {
    return file(dice.pick(dice.nextInt(4) == 0 ? BAD_FILES : List.of(good)));
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  private List<String> listed(Pattern pattern, String help) {
    return pattern.matcher(cli.run(help).out()).results().map(MatchResult::group).toList();
  }
}
