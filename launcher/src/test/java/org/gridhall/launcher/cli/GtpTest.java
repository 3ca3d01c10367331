package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpTest {
  /** After these Black must pass, and White may play e3. */
  private static final String BEFORE_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";

  @TempDir Path home;

  @Test
  void framesAnswersWithTheirIdsAndSkipsCommentsAndControlCharacters() {
    String commands = "# hello\n\n \t\n7\tprotocol_version # two\r\nna\1me\n8 fly\nquit\nname\n";
    CliRunner.Result result = new CliRunner(home).given(commands).run("gtp othello");
    assertThat(result.out()).isEqualTo("=7 2\n\n= Gridhall\n\n?8 unknown command\n\n= \n\n");
    assertThat(result.status()).isZero();
  }

  @Test
  void acceptsWhatControllersSendBeforeAGame() {
    assertThat(
            answers(
                "othello",
                "set_game Othello;boardsize 8;clear_board;komi -5.e0;time_settings 60 0 0;"
                    + "time_left b 60 0;list_games;known_command undo;known_command fly"))
        .containsExactly("=", "=", "=", "=", "=", "=", "= Othello", "= true", "= false");
    assertThat(answers("othello", "list_commands").get(0)).contains("\ngenmove\n");
  }

  @ParameterizedTest
  @CsvSource({
    "play b a1,illegal move",
    "play w d3,illegal move",
    "play b pass,illegal move",
    "play b,syntax error",
    "genmove red,syntax error",
    "genmove w,out of turn",
    "boardsize 101,unacceptable size",
    "boardsize x,syntax error",
    "set_game Go,unsupported game",
    "undo,cannot undo",
    "final_score,cannot score"
  })
  void aRefusalChangesNothing(String command, String words) {
    assertThat(answers("othello", command + ";play BLACK D3")).containsExactly("? " + words, "=");
  }

  @Test
  void aLongLineIsRefusedOnceAndALongCommentIsNot() {
    String padding = "x".repeat(100_000);
    assertThat(answers("othello", "5 play b " + padding + ";name #" + padding))
        .containsExactly("?5 line too long", "= Gridhall");
  }

  @Test
  void aForcedPassMayBeSentAskedForOrLeftOut() {
    String[] start = {"--moves", BEFORE_A_PASS};
    assertThat(answers("othello", "play b PASS;play w e3", start)).containsExactly("=", "=");
    assertThat(answers("othello", "genmove b;play w e3", start)).containsExactly("= pass", "=");
    assertThat(answers("othello", "play w e3;undo;play w a8;play b pass", start))
        .containsExactly("=", "=", "? illegal move", "=");
  }

  @Test
  void undoAndClearBringTheBoardBack() {
    List<String> answers =
        answers(
            "othello --level easy",
            "boardsize 6;showboard;genmove b;showboard;undo;showboard;genmove b;clear_board;"
                + "showboard");
    assertThat(answers).hasSize(9);
    assertThat(answers.get(1))
        .contains("Black to move")
        .doesNotContain("7")
        .isNotEqualTo(answers.get(3))
        .isEqualTo(answers.get(5))
        .isEqualTo(answers.get(8));
  }

  @Test
  void aFinishedGameIsScoredAndAnswersWithPasses() {
    String[] wipeOut = {"--moves", "d3 c3 b3 d2 e1 d6 d7 e3 f4"};
    assertThat(answers("othello", "genmove w;play b pass;play w PA;play b a1;final_score", wipeOut))
        .containsExactly("= pass", "=", "=", "? illegal move", "= B+64");
  }

  @Test
  void aMoveTakesOnlyAShareOfTheTimeLeft() {
    GtpClock clock = new GtpClock();
    Duration longest = Duration.ofMinutes(1);
    assertThat(clock.allowance(0, longest)).isEqualTo(longest);
    clock.setLeft(0, 2, 0);
    assertThat(clock.allowance(0, longest)).isEqualTo(Duration.ofMillis(100));
    assertThat(clock.allowance(1, longest)).isEqualTo(longest);
    clock.spend(0, Duration.ofSeconds(1));
    assertThat(clock.allowance(0, longest)).isEqualTo(Duration.ofMillis(50));
    clock.set(0, 10, 4);
    assertThat(clock.allowance(1, longest)).isEqualTo(Duration.ofSeconds(2));
    // Without the limit, this would search for a day.
    assertThat(answers("othello", "time_left b 1 0;genmove b", "--time", "86400").get(1))
        .matches("= [c-f][3-6]");
  }

  @Test
  void playsAnyGameForTwo() {
    assertThat(
            answers(
                "chomp --time 600",
                "boardsize 2;genmove b;play w a2;genmove b;genmove w;final_score"))
        .containsExactly("=", "= b2", "=", "= b1", "= a1", "= B+1");
    assertThat(answers("checkers", "boardsize 9;boardsize 8;play b 11-15"))
        .containsExactly("? unacceptable size", "=", "=");
  }

  @Test
  void refusesASoloGameAndAnUnknownLevel() {
    new CliRunner(home).run("gtp takuzu").failedWith(2, "not for two players");
    new CliRunner(home).run("gtp othello --level grand").failedWith(2, "--level must be");
  }

  private List<String> answers(String arguments, String commands, String... more) {
    CliRunner.Result result =
        new CliRunner(home).given(commands.replace(';', '\n')).run("gtp " + arguments, more);
    assertThat(result.err()).isEmpty();
    return Pattern.compile("\n\n").splitAsStream(result.out()).map(String::strip).toList();
  }
}
