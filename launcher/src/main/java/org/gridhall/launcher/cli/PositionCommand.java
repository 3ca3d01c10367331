package org.gridhall.launcher.cli;

import org.gridhall.app.session.GameSession;
import org.gridhall.engine.table.Table;

/** A command about each game's last position, even where its file records a result. */
abstract class PositionCommand extends BatchCommand {
  PositionCommand(CommandContext context) {
    super(context);
  }

  /** Writes the answer for one table, which is the command's to play on. */
  abstract <S> void answer(Table<S> table);

  @Override
  final void process(GameSession<?> session) {
    session.table().dropRecordedResult();
    answer(session.table());
  }
}
