package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** Finds and words the hard step: suppose a colour, and follow it to a line that breaks. */
final class ContradictionFinder {
  /** Trimming is slow, so only the few quickest contradictions are trimmed and compared. */
  private static final int SHORTLIST = 8;

  private static final int SPOKEN_LINKS = 10;

  /** A supposition, then what follows from it one by one, and the line that this breaks. */
  private record Chain(List<Placement> links, Line broken) {}

  private final Grid grid;
  private final LineCompletions completions;

  ContradictionFinder(Grid position) {
    this.grid = position.copy();
    this.completions = new LineCompletions(grid);
  }

  /** Returns the step with the shortest chain that fills one of these empty cells. */
  Optional<Step> shortest(List<Cell> cells, int mostLinks) {
    List<List<Placement>> refuted = new ArrayList<>();
    int mark = grid.filled();
    for (Cell cell : cells) {
      for (CellColour colour : CellColour.values()) {
        Reasoner reasoner = new Reasoner(grid);
        reasoner.place(new Placement(cell, colour));
        if (!reasoner.settleMedium()) {
          refuted.add(grid.placementsSince(mark));
        }
        grid.rewind(mark);
      }
    }
    return refuted.stream()
        .sorted(Comparator.comparingInt(List::size))
        .limit(SHORTLIST)
        .flatMap(links -> replay(links).stream())
        .map(this::trimmed)
        .min(Comparator.comparingInt(chain -> chain.links().size()))
        .filter(chain -> chain.links().size() <= mostLinks)
        .map(this::explain);
  }

  /** Drops the links that the contradiction can do without: long stretches first, then singles. */
  private Chain trimmed(Chain whole) {
    Chain chain = whole;
    for (int stretch = Integer.highestOneBit(whole.links().size()); stretch > 0; stretch /= 2) {
      List<Placement> links = chain.links();
      for (int end = links.size(); end > 1; end -= stretch) {
        List<Placement> fewer = new ArrayList<>(chain.links());
        if (fewer.removeAll(links.subList(Math.max(1, end - stretch), end))) {
          chain = replay(fewer).orElse(chain);
        }
      }
    }
    return chain;
  }

  /** Supposes the first link, and adds those of the rest that follow, until a line breaks. */
  private Optional<Chain> replay(List<Placement> links) {
    int mark = grid.filled();
    Optional<Line> broken = Optional.empty();
    for (int next = 0; next < links.size() && broken.isEmpty(); next++) {
      Placement link = links.get(next);
      if (next == 0 || forcing(link).isPresent()) {
        grid.place(link);
        broken = brokenBy(link.cell());
      }
    }
    Optional<Chain> chain = broken.map(line -> new Chain(grid.placementsSince(mark), line));
    grid.rewind(mark);
    return chain;
  }

  /** Returns a line through a cell that leaves it no other colour. */
  private Optional<Line> forcing(Placement link) {
    return Line.through(link.cell(), grid.size()).stream()
        .filter(
            line ->
                completions.survey(line.index())
                    && (completions.always(link.colour()) & line.bit(link.cell())) != 0)
        .findFirst();
  }

  private Optional<Line> brokenBy(Cell cell) {
    List<Line> suspects = Line.through(cell, grid.size());
    if (suspects.stream().anyMatch(line -> grid.empties(line.index()) == 0)) {
      // A finished line may take the last way from any line beside it.
      suspects = Line.all(grid.size());
    }
    return suspects.stream().filter(line -> !completions.survey(line.index())).findFirst();
  }

  private Step explain(Chain chain) {
    List<Placement> links = chain.links();
    Placement answer = links.get(0).opposite();
    int mark = grid.filled();
    grid.place(links.get(0));
    List<Placement> consequences = links.subList(1, links.size());
    List<Phrase> spoken = follow(consequences);
    Phrase fault = fault(chain.broken());
    grid.rewind(mark);
    Phrase reason =
        spoken.isEmpty()
            ? TakuzuTexts.about(answer, "suppose.atOnce", fault)
            : TakuzuTexts.about(
                answer,
                consequences.size() > SPOKEN_LINKS ? "suppose.longChain" : "suppose.chain",
                fault,
                TakuzuTexts.joined("chain.then", spoken));
    List<Cell> evidence =
        Stream.concat(consequences.stream().map(Placement::cell), chain.broken().cells().stream())
            .distinct()
            .toList();
    Phrase clue = TakuzuTexts.get("clue.supposition", answer.cell(), chain.broken().name());
    return new Step(
        answer,
        Technique.SUPPOSITION,
        Line.rowOf(answer.cell(), grid.size()),
        clue,
        reason,
        evidence);
  }

  /** Places the links, and words the first few: one clause for those that one line forces. */
  private List<Phrase> follow(List<Placement> links) {
    List<Phrase> clauses = new ArrayList<>();
    List<Phrase> cells = new ArrayList<>();
    int spoken = Math.min(links.size(), SPOKEN_LINKS);
    for (int next = 0; next < spoken; next++) {
      Placement link = links.get(next);
      Line line = forcing(link).orElseThrow();
      grid.place(link);
      cells.add(TakuzuTexts.about(link, "chain.cell"));
      if (next + 1 == spoken || !forcing(links.get(next + 1)).orElseThrow().equals(line)) {
        clauses.add(
            TakuzuTexts.get("chain.line", line.name(), TakuzuTexts.joined("chain.and", cells)));
        cells.clear();
      }
    }
    links.subList(spoken, links.size()).forEach(grid::place);
    return clauses;
  }

  private Phrase fault(Line line) {
    for (CellColour colour : CellColour.values()) {
      int mask = grid.mask(line.index(), colour);
      if ((mask & Reasoner.inGaps(mask)) != 0) {
        return TakuzuTexts.get("broken.three", line.name(), colour);
      }
      if (grid.lacking(line.index(), colour) < 0) {
        return TakuzuTexts.get("broken.count", line.name(), colour);
      }
    }
    if (!completions.survey(line.index(), 0)) {
      return TakuzuTexts.get("broken.room", line.name());
    }
    List<Phrase> twins =
        Line.in(grid.possibleTwins(line.index()), grid.size()).stream().map(Line::name).toList();
    return TakuzuTexts.get("broken.twin", line.name(), TakuzuTexts.joined("reason.or", twins));
  }
}
