package org.gridhall.launcher.cli;

import java.util.List;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Table;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that answers for each game that it is given, in order. */
abstract class TableCommand implements Runnable {
  final Output output;
  private final Host host;
  private String ordinal = "";

  @Mixin StartArguments start = new StartArguments();

  @Option(names = "--json", description = "Write one JSON object a line.")
  boolean json;

  TableCommand(Host host) {
    this.host = host;
    this.output = host.output();
  }

  /** Checks the command's own arguments, before any game is opened. */
  void readArguments() {}

  int deals() {
    return 1;
  }

  /** Writes the answer for one table, which is the command's to play on. */
  abstract <S> void answer(Table<S> table, String place);

  /** Writes what follows the last answer. */
  void conclude() {}

  @Override
  public final void run() {
    readArguments();
    answerAll(start.game(host.loadCatalog()));
  }

  final void showProgress(String work) {
    output.showProgress(work + ordinal);
  }

  private <S> void answerAll(Game<S> game) {
    List<Source<S>> sources = start.sources(game, host.input(), deals());
    for (int index = 0; index < sources.size(); index++) {
      Source<S> source = sources.get(index);
      ordinal = sources.size() == 1 ? "" : ", game " + (index + 1) + " of " + sources.size();
      try {
        showProgress(start.isDeal() ? "Dealing" : "Reading");
        answer(source.open(), start.hasFiles() ? source.place() : "");
      } catch (Output.Closed e) {
        return;
      } catch (RuntimeException e) {
        String error = output.fail(source.place(), e);
        if (json && !source.place().isEmpty()) {
          output.json(Map.of("error", error));
        }
      }
    }
    conclude();
  }
}
