package org.gridhall.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gridhall.checkers.opponent.Network;
import org.gridhall.checkers.opponent.OpeningBook;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.Search;

/**
 * Grows Checkers' opening book by drop-out expansion, and writes it into the game's sources. Each
 * step searches the moves of the position that is cheapest to reach, where a ply has a price and so
 * has what a move loses. The values then go back up the tree by negamax.
 */
final class CheckersBookMaker implements Benchmark {
  private static final int POSITIONS = 1200;
  private static final int NODES_A_MOVE = 40_000;
  private static final int TABLE_BITS = 20;
  private static final int PRICE_OF_PLY = 4;

  /** A move is in the book if it loses no more than this; a man is about 100. */
  private static final int TOLERANCE = 4;

  /** So many first moves are in it whatever they lose, or every game would open with 11-15. */
  private static final int FIRST_MOVES = 4;

  /** With fewer visits, the book knows a position no better than a search in a game does. */
  private static final int LEAST_VISITS = 6;

  private final Map<Pieces, Node> nodes = new LinkedHashMap<>();

  /** A position whose moves have been searched. */
  private static final class Node {
    final Map<Long, Integer> scores = new LinkedHashMap<>();
    int visits;

    int best() {
      return Collections.max(scores.values());
    }
  }

  @Override
  public void run(List<String> arguments) throws IOException {
    Search search = new Search(Network.trained(), TABLE_BITS);
    while (nodes.size() < POSITIONS) {
      Map<Pieces, Integer> prices = new HashMap<>();
      price(Pieces.START, prices);
      expand(Pieces.START, prices, search);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    nodes.forEach((pieces, node) -> write(pieces, node, file));
    Files.write(CheckersTrainer.resource(OpeningBook.FILE), file.toByteArray());
  }

  private static void write(Pieces pieces, Node node, ByteArrayOutputStream file) {
    List<Integer> ranked = node.scores.values().stream().sorted(Comparator.reverseOrder()).toList();
    int least = pieces.equals(Pieces.START) ? ranked.get(FIRST_MOVES - 1) : node.best() - TOLERANCE;
    node.scores.forEach(
        (ply, score) -> {
          if (node.visits >= LEAST_VISITS && score >= least) {
            file.writeBytes(OpeningBook.entry(pieces, ply));
          }
        });
  }

  /** Updates a position's scores, and returns the price of the cheapest new position beyond it. */
  private int price(Pieces pieces, Map<Pieces, Integer> prices) {
    Node node = nodes.get(pieces);
    if (node == null) {
      // Kings would make the tree a graph with cycles.
      return pieces.kings() == 0 ? 0 : Short.MAX_VALUE;
    }
    if (!prices.containsKey(pieces)) {
      for (long ply : pieces.moves()) {
        Pieces next = pieces.after(ply);
        prices.put(next, price(next, prices));
        if (nodes.containsKey(next)) {
          node.scores.put(ply, -node(next).best());
        }
      }
      prices.put(pieces, price(pieces, cheapest(pieces, prices), prices));
    }
    return prices.getOrDefault(pieces, 0);
  }

  private int price(Pieces pieces, long ply, Map<Pieces, Integer> prices) {
    Node node = node(pieces);
    int loss = node.best() - node.scores.getOrDefault(ply, 0);
    return loss
        + (node.scores.size() > 1 ? PRICE_OF_PLY : 0)
        + prices.getOrDefault(pieces.after(ply), 0);
  }

  private long cheapest(Pieces pieces, Map<Pieces, Integer> prices) {
    return Collections.min(pieces.moves(), Comparator.comparing(ply -> price(pieces, ply, prices)));
  }

  private void expand(Pieces pieces, Map<Pieces, Integer> prices, Search search) {
    Node node = nodes.get(pieces);
    if (node != null) {
      node.visits++;
      expand(pieces.after(cheapest(pieces, prices)), prices, search);
      return;
    }
    Node added = new Node();
    PositionHistory game = new PositionHistory(List.of(pieces));
    for (long ply : pieces.moves()) {
      added.scores.put(ply, search.run(game, List.of(ply), NODES_A_MOVE).score());
    }
    nodes.put(pieces, added);
  }

  private Node node(Pieces pieces) {
    return Objects.requireNonNull(nodes.get(pieces));
  }
}
