package org.gridhall.launcher.cli;

import java.util.Map;
import org.gridhall.engine.search.Perft;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "perft", description = "Count the sequences of so many moves.")
final class PerftCommand extends TableCommand {
  @Option(names = "--depth", required = true, paramLabel = "N", description = "How many moves.")
  private String depthAsked = "";

  private int depth;

  PerftCommand(Host host) {
    super(host);
  }

  @Override
  void readArguments() {
    depth = (int) Numbers.whole("--depth", depthAsked, 0, Perft.MAX_DEPTH);
  }

  @Override
  <S> void answer(Table<S> table, String place) {
    long nodes = Perft.count(table, depth, percent -> showProgress("Counted " + percent + "%"));
    if (json) {
      Map<String, @Nullable Object> fields = Json.object();
      fields.put("depth", depth);
      fields.put("nodes", nodes);
      fields.put("seed", table.start().seed());
      output.json(fields);
    } else {
      output.paragraph(
          TableText.of(table, place) + "\n\nSequences at depth " + depth + ": " + nodes);
    }
  }
}
