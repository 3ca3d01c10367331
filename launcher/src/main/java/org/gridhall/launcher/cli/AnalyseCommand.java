package org.gridhall.launcher.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.search.MoveValues;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "analyse", description = "${bundle:cli.help.analyse}")
final class AnalyseCommand extends PositionCommand {
  private static final int DECIMALS = 3;
  private static final int MOVES_PRINTED = 10;

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.analyse.time")
  private Duration time = Duration.ofSeconds(10);

  /** The value is null for a move that the search did not get to. */
  record ValueJson(
      String move,
      @Nullable BigDecimal value,
      boolean exact,
      @Nullable String outcome,
      List<String> line,
      int depth,
      int gameNumber) {}

  AnalyseCommand(CommandContext context) {
    super(context);
  }

  @Override
  <S> void answer(Table<S> table) {
    showProgress(Text.of("cli.progress.analysing"));
    Budget budget = Coach.budget(time);
    List<MoveValue> values = analyse(table, budget);
    if (values.isEmpty() && !table.moves().isEmpty() && !budget.isSpent()) {
      throw new CommandFailure(Text.of("cli.analyse.none", Text.name(table.game())));
    }
    if (!json) {
      output.paragraph(positionText(table) + "\n");
    }
    Set<Move> unvalued = new LinkedHashSet<>(table.moves());
    for (MoveValue value : values) {
      unvalued.remove(value.move());
      write(describe(table, value), MoveValues.label(table.game(), value).words());
    }
    for (Move move : unvalued) {
      String text = table.referee().write(table.state(), move);
      write(new ValueJson(text, null, false, null, List.of(text), 0, gameNumber()), "?");
    }
  }

  private static <S> List<MoveValue> analyse(Table<S> table, Budget budget) {
    AtomicReference<List<MoveValue>> last = new AtomicReference<>(List.of());
    try (Coach<S> coach = new Coach<>(table.game())) {
      coach.analyse(table.visible(), budget, last::set);
    }
    return Objects.requireNonNull(last.get());
  }

  private <S> ValueJson describe(Table<S> table, MoveValue value) {
    BigDecimal rounded =
        BigDecimal.valueOf(value.value())
            .setScale(DECIMALS, RoundingMode.HALF_UP)
            .stripTrailingZeros();
    return new ValueJson(
        table.referee().write(table.state(), value.move()),
        rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY),
        value.isExact(),
        value.outcome().map(EnumWords::of).orElse(null),
        table.referee().follow(table.state(), value.line(), Integer.MAX_VALUE).stream()
            .map(RecordedMove::text)
            .toList(),
        value.depth(),
        gameNumber());
  }

  private void write(ValueJson value, String label) {
    if (json) {
      output.json(value);
      return;
    }
    Text proof =
        value.exact() ? Text.of("cli.analyse.exact") : Text.of("cli.analyse.depth", value.depth());
    String line = value.line().stream().limit(MOVES_PRINTED).collect(Collectors.joining(" "));
    output.text(
        String.format(Locale.ROOT, "%6s  %-9s %s", label.replace('−', '-'), proof.words(), line));
  }
}
