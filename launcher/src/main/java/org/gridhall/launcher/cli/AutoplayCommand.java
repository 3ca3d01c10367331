package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "autoplay", description = "${bundle:cli.help.autoplay}")
final class AutoplayCommand extends PositionCommand {
  /** Twice the cells of the largest board. */
  private static final int MAX_MOVES = 2 * Board.MAX_SIDE * Board.MAX_SIDE;

  private static final Text UNFINISHED = Text.of("cli.autoplay.capped", String.valueOf(MAX_MOVES));

  @Option(
      names = "--count",
      converter = Arguments.Count.class,
      paramLabel = "N",
      descriptionKey = "cli.help.autoplay.count")
  private int count = 1;

  @Option(names = "--levels", paramLabel = "A,B", descriptionKey = "cli.help.autoplay.levels")
  private String levelsText = "best";

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.autoplay.time")
  private @Nullable Duration time;

  private List<Level> levels = List.of();
  private @Nullable AutoplayTotals totals;

  record AutoplayJson(List<String> levels, boolean capped) {}

  AutoplayCommand(CommandContext context) {
    super(context);
  }

  @Override
  void checkArguments() {
    if (count > 1 && (start.hasFiles() || start.hasCode())) {
      throw Text.of("cli.autoplay.countWithFile").refusal();
    }

    levels = Arrays.stream(levelsText.split(",", -1)).map(this::level).toList();
  }

  @Override
  int count() {
    return count;
  }

  @Override
  <S> void answer(Table<S> table) {
    List<Text> seats = Text.sides(table.game());
    // A solo game takes the first of two, so that one command line serves any game.
    if (levels.size() > Math.max(2, seats.size())) {
      throw badLevels();
    }
    playOut(table);
    List<String> names =
        IntStream.range(0, seats.size()).mapToObj(seat -> EnumWords.of(levelOf(seat))).toList();
    boolean capped = goesOn(table);
    if (json) {
      output.json(Json.merge(PositionJson.of(table), new AutoplayJson(names, capped)));
      return;
    }
    if (count > 1) {
      output.text(summary(table));
    } else {
      String moves = capped ? "\n" + UNFINISHED.words() : PositionText.moves(table);
      output.paragraph(positionText(table) + moves);
    }
    if (totals == null) {
      totals = new AutoplayTotals(seats, names);
    }
    totals.add(table.status());
  }

  @Override
  void finish() {
    if (totals != null && totals.games() > 1) {
      output.paragraph(totals.text());
    }
  }

  private <S> void playOut(Table<S> table) {
    Dice dice = ComputerPlayer.diceFor(table);
    // One for each seat, so that none profits from what another has worked out.
    List<ComputerPlayer<S>> players =
        IntStream.range(0, table.game().about().seats().size())
            .mapToObj(seat -> new ComputerPlayer<>(table.game(), levelOf(seat), dice))
            .toList();
    try {
      for (int moves = 0; moves < MAX_MOVES && goesOn(table); moves++) {
        showProgress(Text.of("cli.progress.move", table.played().size() + 1));
        int seat = table.status().toMove().orElseThrow();
        Duration allowed = time == null ? ComputerPlayer.defaultTime(levelOf(seat)) : time;
        Optional<Move> forced = table.mustPass() ? Optional.of(Move.PASS) : table.dueFirstMove();
        table.play(forced.orElseGet(() -> players.get(seat).choose(table, allowed)));
      }
    } finally {
      players.forEach(ComputerPlayer::close);
    }
  }

  private static boolean goesOn(Table<?> table) {
    return !table.status().isOver() && !table.status().isStuck();
  }

  private static Text summary(Table<?> table) {
    Status status = table.status();
    Text result =
        goesOn(table)
            ? UNFINISHED
            : Text.of(
                "cli.autoplay.result",
                PositionText.verdict(status, Text.sides(table.game())),
                String.valueOf(table.played().size()));
    String seed = String.valueOf(table.start().seed());
    String scores = status.scores().stream().map(String::valueOf).collect(Collectors.joining("-"));
    return scores.isEmpty()
        ? Text.of("cli.autoplay.game", seed, result)
        : Text.of("cli.autoplay.scoredGame", seed, result, scores);
  }

  private Level levelOf(int seat) {
    return levels.get(Math.min(seat, levels.size() - 1));
  }

  private Level level(String word) {
    return Arguments.level(word).orElseThrow(this::badLevels);
  }

  private BadInputException badLevels() {
    return Text.of("cli.autoplay.badLevels", BadInputException.quote(levelsText)).refusal();
  }
}
