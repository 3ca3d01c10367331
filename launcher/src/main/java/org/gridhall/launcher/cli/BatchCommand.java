package org.gridhall.launcher.cli;

import java.util.List;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that takes each game that it is given, in order, and goes on after a bad one. */
abstract class BatchCommand implements Runnable {
  final Output output;
  private final CommandContext context;
  private int gameNumber;
  private int batchSize;
  private String place = "";

  @Mixin StartArguments start = new StartArguments();

  @Option(names = "--json", descriptionKey = "cli.help.common.json")
  boolean json;

  BatchCommand(CommandContext context) {
    this.context = context;
    this.output = context.output();
  }

  /** Checks that the arguments go together, before any file is read. */
  void checkArguments() {}

  /** Returns how many games to deal. */
  int count() {
    return 1;
  }

  /** Learns how many games there are, before the first is opened. */
  void prepare(Game<?> game, int games) {}

  /** Processes one game, which is the command's to play on. */
  abstract void process(GameSession<?> session);

  /** Writes what follows the last game. */
  void finish() {}

  @Override
  public final void run() {
    checkArguments();
    Catalog catalog = context.loadCatalog();
    Game<?> game = start.game(catalog);
    List<GameSource> games = start.games(game, catalog, context.input(), count());
    batchSize = games.size();
    prepare(game, batchSize);
    for (int index = 0; index < games.size(); index++) {
      GameSource source = games.get(index);
      gameNumber = index + 1;

      place = start.hasFiles() ? source.place().words() : "";
      try {
        showProgress(start.progress());
        process(source.replay());
      } catch (Output.Closed e) {
        return;
      } catch (RuntimeException e) {
        String error = output.fail(source.place(), e);
        if (json && !source.place().isEmpty()) {
          output.jsonError(error);
        }
      }
    }
    batchSize = 0; // What follows is about no one game.
    finish();
  }

  final void showProgress(Text work) {
    output.showProgress(
        batchSize > 1 ? Text.of("cli.progress.batch", work, gameNumber, batchSize) : work);
  }

  /** Returns the present game as text, under a heading that names its file and line. */
  final String positionText(Table<?> table) {
    return PositionText.of(table, place);
  }

  /** Counts the games given, bad ones too, from 1. */
  final int gameNumber() {
    return gameNumber;
  }
}
