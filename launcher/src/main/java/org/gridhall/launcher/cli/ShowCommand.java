package org.gridhall.launcher.cli;

import org.gridhall.engine.table.Table;
import picocli.CommandLine.Command;

@Command(name = "show", description = "${bundle:cli.help.show}")
class ShowCommand extends PositionCommand {
  ShowCommand(CommandContext context) {
    super(context);
  }

  @Override
  final <S> void answer(Table<S> table) {
    if (json) {
      output.json(PositionJson.of(table));
    } else {
      output.paragraph(positionText(table) + PositionText.moves(table));
    }
  }
}
