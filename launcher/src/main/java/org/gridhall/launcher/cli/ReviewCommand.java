package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.engine.review.Reviewer;
import org.gridhall.engine.table.MoveNumber;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "review", description = "${bundle:cli.help.review}")
final class ReviewCommand extends PositionCommand {
  private static final Judgement UNJUDGED =
      Judgement.of(Verdict.GOOD, Text.of("cli.review.unjudged"));

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.review.time")
  private Duration time = Reviewer.USUAL_TIME;

  record VerdictJson(
      int number,
      int seat,
      String move,
      String verdict,
      @Nullable String better,
      String text,
      List<String> cells,
      @Nullable Double standing,
      int gameNumber,
      @Nullable Integer moveNumber) {}

  ReviewCommand(CommandContext context) {
    super(context);
  }

  @Override
  <S> void answer(Table<S> table) {
    int moves = table.played().size();
    if (!json) {
      String below = moves == 0 ? "\n" + Text.of("cli.review.noMoves").words() : "";
      output.paragraph(positionText(table) + "\n" + below);
    }
    List<MoveNumber> numbers = MoveNumber.of(table.game(), table.played());
    Map<Integer, Judgement> unwritten = new HashMap<>();
    boolean hasVerdict = false;
    int written = 0;
    try (Reviewer<S> reviewer = new Reviewer<>(table.playedLine(), time)) {
      for (int done = 0; done < moves; done++) {
        showProgress(Text.of("cli.progress.judging", done, moves));
        Reviewer.Judged move = reviewer.judgeAfter(done, () -> false);
        unwritten.put(move.index(), move.judgement().orElse(UNJUDGED));
        // Moves without a verdict are held back, since a game that has none at all has no review.
        hasVerdict |= move.judgement().isPresent();
        for (; hasVerdict && unwritten.containsKey(written); written++) {
          write(
              table,
              written,
              numbers.get(written),
              Objects.requireNonNull(unwritten.remove(written)));
        }
      }
    }
    if (written < moves) {
      throw new CommandFailure(Text.of("cli.review.none", Text.name(table.game())));
    }
  }

  private <S> void write(Table<S> table, int index, MoveNumber number, Judgement judged) {
    RecordedMove step = table.played().get(index);
    String verdict = EnumWords.of(judged.verdict());
    Optional<String> better =
        judged.better().map(move -> table.referee().write(table.stateAfter(index), move));
    if (json) {
      output.json(
          new VerdictJson(
              index + 1,
              step.seat(),
              step.text(),
              verdict,
              better.orElse(null),
              Text.of(judged.phrase()).words(),
              Json.cells(judged.cells()),
              rounded(judged.standing()),
              gameNumber(),
              number.unnumbered() ? null : number.count()));
    } else {
      List<Text> sides = Text.sides(table.game());
      String mover = sides.size() > 1 ? sides.get(step.seat()).words() + " " : "";
      Text phrase = Text.of(judged.phrase());
      Text reason = better.map(move -> Text.of("cli.review.better", phrase, move)).orElse(phrase);
      output.text(
          String.format(
              Locale.ROOT,
              "%4s %-14s %-7s  %s",
              number.label().replace("…", "."),
              mover + step.text(),
              Text.of("cli.review.verdict", judged.verdict()).words(),
              reason.words()));
    }
  }

  private static @Nullable Double rounded(OptionalDouble standing) {
    return standing.isPresent() ? Math.rint(1000 * standing.getAsDouble()) / 1000 : null;
  }
}
