package org.gridhall.launcher.cli;

import org.gridhall.engine.search.Perft;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "perft", description = "${bundle:cli.help.perft}")
final class PerftCommand extends PositionCommand {

  private int depth;

  record PerftJson(int depth, long nodes, long seed) {}

  PerftCommand(CommandContext context) {
    super(context);
  }

  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      descriptionKey = "cli.help.perft.depth")
  void setDepth(String text) {
    depth = (int) Arguments.whole("--depth", text, 0, Perft.MAX_DEPTH);
  }

  @Override
  <S> void answer(Table<S> table) {
    long nodes =
        Perft.count(
            table, depth, percent -> showProgress(Text.of("cli.progress.counted", percent)));
    if (json) {
      output.json(new PerftJson(depth, nodes, table.start().seed()));
    } else {
      Text count = Text.of("cli.perft.count", String.valueOf(depth), String.valueOf(nodes));
      output.paragraph(positionText(table) + "\n\n" + count.words());
    }
  }
}
