package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** Puts deductions and guesses into a player's words. */
final class Explainer {
  /** Where more proofs than this lie behind a reason's mines, their numbers are only marked. */
  private static final int MOST_PREMISES = 2;

  private static final int[] NONE = {};
  private static final Phrase NO_TEXT = Phrase.sentences();

  private final Deductions known;
  private final Grid grid;
  private final CellNames names;
  private final Map<Integer, Proof> proofs;

  /** Takes the proof of each known mine, in a map that grows with the knowledge. */
  Explainer(VisibleBoard visibleBoard, Deductions known, Map<Integer, Proof> proofs) {
    this.known = known;
    this.grid = known.grid();
    this.names = new CellNames(visibleBoard);
    this.proofs = proofs;
  }

  Advice safe(int cell, Proof proof) {
    int[] mines = ints(proof.premises());
    Phrase reason =
        proof.isPair()
            ? Phrase.sentences(pair(cell, proof), counting(mines))
            : satisfied(cell, proof.step().safeClue(), mines);
    return certain(cell, reason, proof.clues().toArray(), mines);
  }

  Advice mine(int cell) {
    Proof proof = proofOf(cell);
    int[] mines = proof.isPair() ? ints(proof.premises()) : NONE;
    Phrase claim = MinesweeperTexts.get("mine", grid.cell(cell), whyMines(proof, names::number));
    return certain(cell, Phrase.sentences(claim, counting(mines)), proof.clues().toArray(), mines);
  }

  Advice allMinesFound(int cell) {
    int[] mines = knownMines();
    String key = mines.length > CellNames.MOST_NAMES ? "allFound.marked" : "allFound";
    return certain(
        cell,
        MinesweeperTexts.get(key, grid.cell(cell), mines.length, names.all(mines)),
        NONE,
        mines);
  }

  Advice counted(MinimalClues minimalClues, boolean isMine) {
    int[] clues = minimalClues.inReadingOrder();
    if (minimalClues.needsTotal()) {
      return certain(minimalClues.cell(), byTotal(minimalClues, isMine), clues, knownMines());
    }
    Cell cell = grid.cell(minimalClues.cell());
    int[] mines = known.minesBeside(clues);
    Phrase reason =
        ContradictionProof.refute(known, minimalClues, isMine, names)
            .map(chain -> MinesweeperTexts.get("supposed", cell, isMine, chain))
            .orElseGet(
                () ->
                    MinesweeperTexts.get(
                        "everyWay", cell, isMine, clues.length, names.numbers(clues)));
    return certain(minimalClues.cell(), Phrase.sentences(reason, counting(mines)), clues, mines);
  }

  Advice guess(Guess guess, LayoutCounter counter) {
    Cell cell = grid.cell(guess.cell());
    Phrase risk = MinesweeperTexts.percent(counter.risk(guess.cell()));
    int safest =
        Arrays.stream(counter.known().undecided().sorted())
            .boxed()
            .min(Comparator.comparingDouble(counter::risk))
            .orElseThrow();
    Phrase lowest = MinesweeperTexts.percent(counter.risk(safest));
    Phrase rival =
        risk.equals(lowest)
            ? MinesweeperTexts.get("guess.safest")
            : MinesweeperTexts.get("guess.safer", grid.cell(safest), lowest);
    Phrase grounds = risk.equals(lowest) ? NO_TEXT : MinesweeperTexts.get("guess.promising", cell);
    List<Cell> evidence = List.of();
    if (guess instanceof Guess.Unavoidable pair) {
      grounds = MinesweeperTexts.get("guess.unavoidable", cell, grid.cell(pair.twin()));
      evidence = List.of(grid.cell(pair.twin()));
    } else if (guess instanceof Guess.Best best) {
      grounds = MinesweeperTexts.get("guess.perfect", best.layouts(), cell, best.wins());
    }
    Phrase reason =
        Phrase.sentences(
            MinesweeperTexts.get("uncertain"),
            MinesweeperTexts.get("guess.best", cell, risk),
            rival,
            grounds);
    return new Advice(cell, false, reason, evidence);
  }

  Advice roughGuess(int cell) {
    return new Advice(
        grid.cell(cell), false, MinesweeperTexts.get("guess.rough", grid.cell(cell)), List.of());
  }

  private Phrase satisfied(int cell, int clue, int[] mines) {
    if (mines.length == 0) {
      return MinesweeperTexts.get("safe.blank", grid.cell(cell), names.number(clue));
    }
    return Phrase.sentences(
        MinesweeperTexts.get(
            "safe.satisfied", grid.cell(cell), names.number(clue), mines.length, names.all(mines)),
        provenance(mines));
  }

  private Phrase pair(int cell, Proof proof) {
    Step step = proof.step();
    int[] own = known.minesOf(step);
    Phrase first =
        MinesweeperTexts.get(
            own.length == 0 ? "safe.pair" : "safe.pairWithOwn",
            grid.cell(cell),
            needs(proof, names::number),
            proof.safeClueNeed(),
            names.placesFor(proof.safeClueNeed(), ints(proof.shared())),
            own.length,
            names.all(own));
    return Phrase.sentences(
        first, MinesweeperTexts.get("safe.pairEnd", names.title(step.safeClue())));
  }

  /** Like "the 2 at c3 needs 1 more mine". */
  private Phrase needs(Proof proof, IntFunction<Phrase> subject) {
    int clue = proof.step().mineClue();
    return MinesweeperTexts.get(
        "clause.needs",
        subject.apply(clue),
        proof.mineClueNeed(),
        proof.mineClueNeed() < names.shown(clue));
  }

  /**
   * Returns a main clause, whose subject is named for the start of a sentence or for its middle.
   */
  private Phrase whyMines(Proof proof, IntFunction<Phrase> subject) {
    Step step = proof.step();
    return proof.isPair()
        ? MinesweeperTexts.get(
            "clause.shared",
            needs(proof, subject),
            names.number(step.safeClue()),
            proof.safeClueNeed())
        : MinesweeperTexts.get(
            "clause.filled", subject.apply(step.mineClue()), names.shown(step.mineClue()));
  }

  private Phrase byTotal(MinimalClues minimalClues, boolean isMine) {
    Cell cell = grid.cell(minimalClues.cell());
    int[] clues = minimalClues.inReadingOrder();
    int[] found = knownMines();
    int left = known.minesLeft();
    Phrase count =
        found.length == 0
            ? MinesweeperTexts.get("clause.total", left)
            : MinesweeperTexts.get("clause.rest", left, found.length, names.all(found));
    if (clues.length == 0) {
      return MinesweeperTexts.get("total.noSpare", cell, isMine, count);
    }
    if (isMine || Arrays.stream(clues).anyMatch(clue -> grid.touch(clue, minimalClues.cell()))) {
      return MinesweeperTexts.get(
          "total.everyWay", cell, isMine, clues.length, names.numbers(clues), count);
    }
    return MinesweeperTexts.get(
        "total.spent", cell, left, clues.length, names.numbers(clues), count);
  }

  /** Names the known mines that a reason has taken for granted. */
  private Phrase counting(int[] mines) {
    if (mines.length == 0) {
      return NO_TEXT;
    }
    Phrase where = names.all(mines);
    if (mines.length > CellNames.MOST_NAMES) {
      return MinesweeperTexts.get("mines.counted", mines.length, where);
    }
    return Arrays.stream(mines).mapToObj(this::proofOf).distinct().count() == 1
        ? MinesweeperTexts.get(
            "mines.countedBecause", mines.length, where, whyMines(proofOf(mines[0]), names::number))
        : MinesweeperTexts.get(
            "mines.countedFrom", mines.length, where, names.numbers(provers(mines).toArray()));
  }

  private int[] knownMines() {
    return Arrays.stream(grid.indices()).filter(known::isMine).toArray();
  }

  private Phrase provenance(int[] mines) {
    Map<Proof, List<Integer>> byProof =
        Arrays.stream(mines)
            .boxed()
            .collect(Collectors.groupingBy(this::proofOf, LinkedHashMap::new, Collectors.toList()));
    if (byProof.size() > MOST_PREMISES) {
      return MinesweeperTexts.get("mines.follow", names.numbers(provers(mines).toArray()));
    }
    List<Phrase> sentences = new ArrayList<>();
    byProof.forEach(
        (proof, cells) ->
            sentences.add(
                MinesweeperTexts.get(
                    "mines.so",
                    whyMines(proof, names::title),
                    cells.size(),
                    names.all(ints(cells)))));
    return Phrase.sentences(sentences.toArray(Phrase[]::new));
  }

  private Proof proofOf(int mine) {
    return Objects.requireNonNull(proofs.get(mine));
  }

  private IntStream provers(int[] mines) {
    return Arrays.stream(mines).flatMap(mine -> proofOf(mine).clues()).distinct();
  }

  private Advice certain(int cell, Phrase reason, int[] clues, int[] mines) {
    // Behind many mines stand so many numbers that marking them would hide the reason.
    int[] behind = mines.length > CellNames.MOST_NAMES ? NONE : provers(mines).toArray();
    IntStream evidence = Stream.of(clues, mines, behind).flatMapToInt(Arrays::stream);
    return new Advice(
        grid.cell(cell), true, reason, evidence.distinct().mapToObj(grid::cell).toList());
  }

  private static int[] ints(List<Integer> cells) {
    return cells.stream().mapToInt(Integer::intValue).toArray();
  }
}
