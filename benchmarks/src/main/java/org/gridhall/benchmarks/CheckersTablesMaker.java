package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.gridhall.checkers.opponent.EndgameSolver;
import org.gridhall.checkers.opponent.EndgameTables;

/** Solves Checkers' endgame tables, and writes them into the game's sources. */
final class CheckersTablesMaker implements Benchmark {
  @Override
  public void run(List<String> arguments) throws IOException {
    Files.write(CheckersTrainer.resource(EndgameTables.FILE), EndgameSolver.solveAll());
  }
}
