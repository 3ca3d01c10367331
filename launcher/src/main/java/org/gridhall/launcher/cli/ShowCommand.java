package org.gridhall.launcher.cli;

import org.gridhall.engine.table.Table;
import picocli.CommandLine.Command;

@Command(name = "show", description = "Show a position, its status and its legal moves.")
class ShowCommand extends TableCommand {
  ShowCommand(Host host) {
    super(host);
  }

  @Override
  final <S> void answer(Table<S> table, String place) {
    if (json) {
      output.json(TableJson.of(table));
    } else {
      output.paragraph(TableText.of(table, place) + TableText.moves(table));
    }
  }
}
