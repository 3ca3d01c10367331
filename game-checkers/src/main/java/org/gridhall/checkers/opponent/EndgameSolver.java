package org.gridhall.checkers.opponent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.gridhall.checkers.opponent.EndgameIndex.Material;

/** Makes the {@link EndgameTables} from nothing. */
public final class EndgameSolver {
  private static final byte UNSOLVED = 2;

  private final byte[] results = new byte[EndgameIndex.SIZE];

  /** The numbers that are ever looked up: those of possible positions without a capture. */
  private final BitSet needed = new BitSet(EndgameIndex.SIZE);

  private EndgameSolver() {
    Arrays.fill(results, UNSOLVED);
  }

  /** Solves every position, in about 200 MB, and returns the tables' file. */
  public static byte[] solveAll() {
    EndgameSolver solver = new EndgameSolver();
    // A conversion leaves fewer pieces, or fewer men, or men that have come further.
    EndgameIndex.MATERIALS.stream()
        .sorted(Comparator.comparingInt(Material::pieces).thenComparingInt(Material::men))
        .flatMap(material -> placementsOfMen(material).stream())
        .forEachOrdered(solver::solve);
    return solver.file();
  }

  /** A number that is never looked up repeats the result before it, which deflates best. */
  private byte[] file() {
    for (int index = 0; index < results.length; index++) {
      if (!needed.get(index)) {
        results[index] = index == 0 ? 0 : results[index - 1];
      }
    }
    return PackedResults.pack(index -> results[index]);
  }

  private void solve(Pieces first) {
    if (results[EndgameIndex.of(first)] == UNSOLVED) {
      RetrogradeAnalysis analysis = new RetrogradeAnalysis(first, this::result);
      analysis.solve(() -> false);
      analysis.forEach(this::store);
    }
  }

  private void store(Pieces pieces, int result) {
    int index = EndgameIndex.of(pieces);
    results[index] = (byte) result;
    needed.set(index, !pieces.mustCapture());
  }

  private int result(Pieces pieces) {
    return pieces.own() == 0 ? -1 : results[EndgameIndex.of(pieces)];
  }

  /** Returns a position for each placement of the men, with the furthest advanced first. */
  private static List<Pieces> placementsOfMen(Material material) {
    List<Pieces> placements = new ArrayList<>();
    int ownSets = SquareSets.count(SquareSets.SQUARES_OF_MEN, material.ownMen());
    int otherSets = SquareSets.count(SquareSets.SQUARES_OF_MEN, material.otherMen());
    for (int rank = 0; rank < ownSets * otherSets; rank++) {
      long own = SquareSets.withRank(material.ownMen(), rank / otherSets);
      long other = Bits.turned(SquareSets.withRank(material.otherMen(), rank % otherSets));
      if ((own & other) == 0) {
        long ownKings = lowest(material.ownKings(), Bits.BOARD & ~(own | other));
        long otherKings = lowest(material.otherKings(), Bits.BOARD & ~(own | other | ownKings));
        placements.add(new Pieces(own | ownKings, other | otherKings, ownKings | otherKings));
      }
    }
    placements.sort(Comparator.comparingInt(men -> -advance(men) - advance(men.turned())));
    return placements;
  }

  private static long lowest(int count, long squares) {
    long first = Long.lowestOneBit(squares);
    return count == 0 ? 0 : first | lowest(count - 1, squares ^ first);
  }

  private static int advance(Pieces pieces) {
    int sum = 0;
    for (long men = pieces.own() & ~pieces.kings(); men != 0; men &= men - 1) {
      sum += Long.numberOfTrailingZeros(men);
    }
    return sum;
  }
}
