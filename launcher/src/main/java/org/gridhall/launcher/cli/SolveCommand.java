package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.review.TableSolver;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "${bundle:cli.help.solve}")
final class SolveCommand extends PositionCommand {
  private static final int MAX_THREADS = 256;
  private static final List<Text> COUNTS =
      List.of(
          Text.of("cli.solve.noSolution"),
          Text.of("cli.solve.oneSolution"),
          Text.of("cli.solve.severalSolutions"));

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.solve.time")
  private Duration time = Duration.ofSeconds(60);

  private int threads = Runtime.getRuntime().availableProcessors();

  record SolutionJson(
      List<String> line,
      boolean proven,
      @Nullable String outcome,
      @Nullable Integer score,
      @Nullable Integer solutions,
      long millis,
      long seed) {}

  SolveCommand(CommandContext context) {
    super(context);
  }

  @Option(names = "--threads", paramLabel = "N", descriptionKey = "cli.help.solve.threads")
  void setThreads(String text) {
    threads = (int) Arguments.whole("--threads", text, 1, MAX_THREADS);
  }

  @Override
  <S> void answer(Table<S> table) {
    showProgress(Text.of("cli.progress.solving"));
    String before = json ? "" : positionText(table);
    long began = System.nanoTime();
    Solution solution = solve(table);
    long millis = Duration.ofNanos(System.nanoTime() - began).toMillis();
    List<String> line = replay(table, solution.line());
    OptionalInt score = score(table, solution);
    if (json) {
      output.json(
          new SolutionJson(
              line,
              solution.isProven(),
              outcome(solution).orElse(null),
              Json.orNull(score),
              Json.orNull(solution.count()),
              millis,
              table.start().seed()));
    } else {
      output.paragraph(before);
      output.paragraph(
          summary(solution, score, millis) + PositionText.list(Text.of("cli.solve.line"), line));
      if (!line.isEmpty()) {
        output.paragraph(PositionText.board(table));
      }
    }
  }

  private <S> Solution solve(Table<S> table) {
    try (Coach<S> coach = new Coach<>(table.game())) {
      return TableSolver.solve(table, coach, Budget.of(time).withThreads(threads))
          .orElseThrow(
              () -> new CommandFailure(Text.of("cli.solve.none", Text.name(table.game()))));
    }
  }

  /**
   * Plays a line and returns its texts. A secret that the solver could not see may end it early.
   */
  private static <S> List<String> replay(Table<S> table, List<Move> line) {
    int before = table.played().size();
    for (Move move : line) {
      if (table.mustPass() && !move.equals(Move.PASS)) {
        table.play(Move.PASS);
      }
      if (table.status().isOver()) {
        break;
      }
      if (!table.referee().isLegal(table.state(), move)) {
        throw new CommandFailure(
            Text.of("cli.solve.illegal", Text.name(table.game()), move.toString()));
      }
      table.play(move);
    }
    return table.played().stream().skip(before).map(RecordedMove::text).toList();
  }

  /** Only the table knows what a solo win earns for the time left. */
  private static OptionalInt score(Table<?> replayed, Solution solution) {
    Status end = replayed.status();
    boolean soloWin = end.winner().isPresent() && end.scores().size() == 1;
    return soloWin ? OptionalInt.of(end.scores().get(0)) : solution.score();
  }

  private static Optional<String> outcome(Solution solution) {
    return solution.outcome().map(EnumWords::of);
  }

  private static String summary(Solution solution, OptionalInt score, long millis) {
    List<Text> lines = new ArrayList<>();
    String taken = String.valueOf(millis);
    lines.add(
        solution.isProven()
            ? Text.of("cli.solve.proven", taken)
            : Text.of("cli.solve.unproven", taken));
    outcome(solution).ifPresent(end -> lines.add(Text.of("cli.solve.outcome", end)));
    score.ifPresent(points -> lines.add(Text.of("cli.solve.score", String.valueOf(points))));
    solution.count().ifPresent(count -> lines.add(COUNTS.get(count)));
    return Text.joined("\n", lines).words();
  }
}
