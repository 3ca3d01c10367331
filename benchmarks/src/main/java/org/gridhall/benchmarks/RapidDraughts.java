package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;

/** The npm package rapid-draughts as an opponent, in a Node process of its own. */
final class RapidDraughts implements AutoCloseable {
  static final String PACKAGE = "rapid-draughts@1.0.6";
  static final int DEPTH = 8;

  private final Process node;
  private final BufferedReader answers;

  /** Starts it, after installing it under the build's folder if it is not there. */
  RapidDraughts() throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Checkout.file("benchmarks/target/" + PACKAGE));
    if (!Files.isDirectory(folder.resolve("node_modules/rapid-draughts"))) {
      Process npm =
          new ProcessBuilder(
                  "npm",
                  "install",
                  "--silent",
                  "--ignore-scripts",
                  "--no-audit",
                  "--prefix",
                  folder.toString(),
                  PACKAGE)
              .inheritIO()
              .start();
      if (npm.waitFor() != 0) {
        throw new IOException("npm could not install " + PACKAGE + ".");
      }
    }
    Path bridge = Checkout.file("benchmarks/src/main/js/rapid-draughts.js");
    node =
        new ProcessBuilder("node", bridge.toString(), String.valueOf(DEPTH))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    answers = node.inputReader(StandardCharsets.UTF_8);
  }

  /**
   * Asks for one of the legal moves of a position in FEN. The peer ends a king's ring one jump
   * early, so a move that starts alike and takes all that it named will do.
   */
  Move choose(String fen, List<Move> legal) throws IOException {
    node.getOutputStream()
        .write((fen.charAt(0) + " " + squares(fen) + "\n").getBytes(StandardCharsets.UTF_8));
    node.getOutputStream().flush();
    String answer = answers.readLine();
    if (answer == null) {
      throw new IOException(PACKAGE + " gave no move in " + fen);
    }
    List<Integer> named = Stream.of(answer.split(" ")).map(Integer::valueOf).toList();
    return legal.stream()
        .filter(move -> square(move.cell()) == named.get(0))
        .filter(move -> move.cells().stream().anyMatch(cell -> square(cell) == named.get(1)))
        .filter(move -> midpoints(move).containsAll(named.subList(2, named.size())))
        .min(Comparator.comparingInt(move -> move.cells().size()))
        .orElseThrow(() -> new IOException(PACKAGE + " played " + answer + " in " + fen));
  }

  @Override
  public void close() {
    node.destroy();
  }

  private static String squares(String fen) {
    char[] squares = ".".repeat(32).toCharArray();
    for (String side : fen.substring(2).split(":", -1)) {
      for (String piece : side.substring(1).split(",", -1)) {
        char king = side.charAt(0);
        squares[Integer.parseInt(piece.replace("K", "")) - 1] =
            piece.startsWith("K") ? king : Character.toLowerCase(king);
      }
    }
    return new String(squares);
  }

  private static List<Integer> midpoints(Move move) {
    List<Integer> midpoints = new ArrayList<>();
    for (int hop = 1; hop < move.cells().size(); hop++) {
      Cell from = move.cells().get(hop - 1);
      Cell to = move.cells().get(hop);
      midpoints.add(
          square(new Cell((from.column() + to.column()) / 2, (from.row() + to.row()) / 2)));
    }
    return midpoints;
  }

  private static int square(Cell cell) {
    return cell.row() * 4 + cell.column() / 2 + 1;
  }
}
