package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.Cell;

/** Finds and words the hard step: suppose a colour, and follow it to a line that breaks. */
final class Supposer {
  /** Trimming is dear, so only the few quickest contradictions are trimmed and compared. */
  private static final int SHORTLIST = 8;

  private static final int SPOKEN_LINKS = 10;

  /** A supposition, then what follows from it one by one, and the line that this breaks. */
  private record Chain(List<Placement> links, Line broken) {}

  private final Grid grid;
  private final Ways ways;

  Supposer(Grid position) {
    this.grid = position.copy();
    this.ways = new Ways(grid);
  }

  /** Returns the step with the shortest chain that fills one of these empty cells. */
  Optional<Step> shortest(List<Cell> cells) {
    List<List<Placement>> refuted = new ArrayList<>();
    int mark = grid.filled();
    for (Cell cell : cells) {
      for (Hue hue : Hue.values()) {
        Reasoner reasoner = new Reasoner(grid);
        reasoner.place(new Placement(cell, hue));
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
      if (next == 0 || follows(link)) {
        grid.place(link);
        broken = brokenBy(link.cell());
      }
    }
    Optional<Chain> chain = broken.map(line -> new Chain(grid.placementsSince(mark), line));
    grid.rewind(mark);
    return chain;
  }

  private boolean follows(Placement link) {
    return Line.through(link.cell(), grid.size()).stream()
        .anyMatch(
            line ->
                ways.survey(line.index())
                    && (ways.always(link.hue()) & line.bit(link.cell())) != 0);
  }

  private Optional<Line> brokenBy(Cell cell) {
    List<Line> suspects = Line.through(cell, grid.size());
    if (suspects.stream().anyMatch(line -> grid.empties(line.index()) == 0)) {
      // A finished line may take the last way from any line beside it.
      suspects = Line.all(grid.size());
    }
    return suspects.stream().filter(line -> !ways.survey(line.index())).findFirst();
  }

  private Step explain(Chain chain) {
    List<Placement> links = chain.links();
    Placement supposed = links.get(0);
    String consequences =
        links.stream()
            .skip(1)
            .limit(SPOKEN_LINKS)
            .map(link -> link + ", ")
            .collect(Collectors.joining());
    if (links.size() > 1) {
      consequences +=
          links.size() - 1 > SPOKEN_LINKS ? "and so on through the marked cells, until " : "and ";
    }
    int mark = grid.filled();
    links.forEach(grid::place);
    String reason =
        "Suppose %s. Then %s%s %s. So %s."
            .formatted(
                supposed, consequences, chain.broken(), fault(chain.broken()), supposed.opposite());
    grid.rewind(mark);
    Stream<Cell> followed = links.stream().skip(1).map(Placement::cell);
    List<Cell> evidence =
        Stream.concat(followed, chain.broken().cells().stream()).distinct().toList();
    return new Step(supposed.opposite(), reason, evidence);
  }

  private String fault(Line line) {
    for (Hue hue : Hue.values()) {
      int mask = grid.mask(line.index(), hue);
      if ((mask & Reasoner.inGaps(mask)) != 0) {
        return "has " + hue.cells(3) + " in a row";
      }
      if (grid.lacking(line.index(), hue) < 0) {
        return "has too many " + hue + " cells";
      }
    }
    if (!ways.survey(line.index(), 0)) {
      return "cannot be balanced without three in a row";
    }
    return Line.in(grid.possibleTwins(line.index()), grid.size()).stream()
        .map(Line::toString)
        .collect(Collectors.joining(" or ", "can only end as a twin of ", ""));
  }
}
