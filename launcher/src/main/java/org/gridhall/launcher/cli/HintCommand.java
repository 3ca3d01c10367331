package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.engine.review.HintRequest;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "hint", description = "${bundle:cli.help.hint}")
final class HintCommand extends PositionCommand {
  /** Two for each cell of the largest board: one to put it right, and one to fill it. */
  private static final int MAX_HINTS = 2 * Board.MAX_SIDE * Board.MAX_SIDE;

  @Option(names = "--all", descriptionKey = "cli.help.hint.all")
  private boolean all;

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.hint.time")
  private Duration time = Duration.ofSeconds(2);

  record HintJson(
      @Nullable String move,
      String text,
      List<String> cells,
      boolean certain,
      long seed,
      int gameNumber) {}

  HintCommand(CommandContext context) {
    super(context);
  }

  @Override
  <S> void answer(Table<S> table) {
    try (Coach<S> coach = new Coach<>(table.game())) {
      showProgress(Text.of("cli.progress.hint"));
      Hint first = next(table, coach);
      if (!json) {
        output.paragraph(positionText(table) + "\n");
      }
      write(table, first);
      if (all && first.move().isPresent()) {
        playOn(table, coach, first);
        if (!json) {
          output.paragraph(PositionText.board(table));
        }
      }
    }
  }

  /** Ends with the game or with a hint that has no move, whatever the advisor does. */
  private <S> void playOn(Table<S> table, Coach<S> coach, Hint first) {
    Set<S> seen = new HashSet<>(Set.of(table.state()));
    Hint hint = first;
    while (hint.move().isPresent()) {
      table.play(hint.move().orElseThrow());
      if (table.status().isOver()) {
        return;
      }
      if (!seen.add(table.state())) {
        hint = Hint.withoutMove(Text.of("cli.hint.repeats"));
      } else if (seen.size() > MAX_HINTS) {
        hint = Hint.withoutMove(Text.of("cli.hint.capped", String.valueOf(MAX_HINTS)));
      } else {
        hint = next(table, coach);
      }
      write(table, hint);
    }
  }

  private <S> Hint next(Table<S> table, Coach<S> coach) {
    if (table.status().isOver()) {
      return Hint.withoutMove(Text.of("cli.hint.over"));
    }
    if (table.mustPass()) {
      return Hint.of(Move.PASS, Text.of("cli.hint.forced")).certain();
    }
    Budget budget = Coach.budget(time);
    Optional<Hint> hint = HintRequest.now(table).answer(coach, budget);
    if (hint.isEmpty() && table.status().isStuck()) {
      return Hint.withoutMove(Text.of("cli.hint.stuck"));
    }
    Text none =
        budget.isSpent()
            ? Text.of("cli.hint.outOfTime")
            : Text.of("cli.hint.none", Text.name(table.game()));
    return hint.orElseThrow(() -> new CommandFailure(none));
  }

  private <S> void write(Table<S> table, Hint hint) {
    Optional<String> move =
        hint.move().map(advised -> table.referee().write(table.state(), advised));
    if (json) {
      output.json(
          new HintJson(
              move.orElse(null),
              Text.of(hint.phrase()).words(),
              Json.cells(hint.cells()),
              hint.isCertain(),
              table.start().seed(),
              gameNumber()));
    } else {
      String reason = Text.of(hint.phrase()).words() + PositionText.cells(table, hint.cells());
      if (move.isEmpty()) {
        output.text(reason);
      } else if (hint.isCertain()) {
        output.text(move.get() + "  " + reason);
      } else {
        output.text(Text.of("cli.hint.unproven", move.get(), reason));
      }
    }
  }
}
