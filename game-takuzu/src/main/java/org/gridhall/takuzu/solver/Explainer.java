package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** Finds the step that a person would see first, in a grid that has a solution, and words it. */
public final class Explainer {
  /** One way of reasoning: the step, if any, by which it puts a colour in some places of a line. */
  private interface Finder {
    Optional<Step> apply(Line line, CellColour colour, int places);
  }

  private static final List<CellColour> BOTH = List.of(CellColour.values());
  private static final Set<Technique> ANY = Set.of(Technique.values());

  private final Grid grid;
  private final LineCompletions completions;
  private final List<Line> fullestFirst;
  private final List<Map.Entry<Technique, Finder>> easiestFirst =
      List.of(
          Map.entry(Technique.PAIR, this::pair),
          Map.entry(Technique.GAP, this::gap),
          Map.entry(Technique.COUNT, this::usedUp),
          Map.entry(Technique.TWIN, this::twin),
          Map.entry(Technique.ROOM, this::room),
          Map.entry(Technique.ROOM, this::roomWithoutTwins));

  /** Explains steps from a grid, which it leaves as it is. */
  public Explainer(Grid grid) {
    this.grid = grid;
    this.completions = new LineCompletions(grid);
    this.fullestFirst =
        Line.all(grid.size()).stream()
            .sorted(Comparator.comparingInt(line -> Integer.bitCount(grid.empties(line.index()))))
            .toList();
  }

  /** Returns the easiest step of any level that fills one of these empty cells. */
  public Optional<Step> easiest(List<Cell> cells) {
    return withinOneLine(cells).or(() -> bySupposing(cells, Reasoner.ANY_REACH));
  }

  /** Returns the easiest step anywhere by one of some techniques. */
  public Optional<Step> by(Set<Technique> techniques) {
    List<Cell> cells = grid.emptyCells();
    return withinOneLine(cells, BOTH, techniques)
        .or(
            () ->
                techniques.contains(Technique.SUPPOSITION)
                    ? bySupposing(cells, Reasoner.ANY_REACH)
                    : Optional.empty());
  }

  /** Returns the shortest supposition for one of these empty cells, if it fills at most so many. */
  public Optional<Step> bySupposing(List<Cell> cells, int mostLinks) {
    return new ContradictionFinder(grid).shortest(cells, mostLinks);
  }

  /** Returns the easiest step that fills one of these empty cells without a supposition. */
  public Optional<Step> withinOneLine(List<Cell> cells) {
    return withinOneLine(cells, BOTH, ANY);
  }

  /** Returns a step of one line that leads to a placement, even in a grid that has gone wrong. */
  public Optional<Step> withinOneLine(Placement placement) {
    return withinOneLine(List.of(placement.cell()), List.of(placement.colour()), ANY);
  }

  private Optional<Step> withinOneLine(
      List<Cell> cells, List<CellColour> colours, Set<Technique> techniques) {
    int[] wanted = new int[2 * grid.size()];
    for (Cell cell : cells) {
      Line.through(cell, grid.size()).forEach(line -> wanted[line.index()] |= line.bit(cell));
    }
    for (Map.Entry<Technique, Finder> finder : easiestFirst) {
      if (!techniques.contains(finder.getKey())) {
        continue;
      }
      for (Line line : fullestFirst) {
        for (CellColour colour : colours) {
          Optional<Step> step = finder.getValue().apply(line, colour, wanted[line.index()]);
          if (step.isPresent()) {
            return step;
          }
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Step> pair(Line line, CellColour colour, int places) {
    int others = grid.mask(line.index(), colour.other());
    return first(line, colour, places & Reasoner.besidePairs(others))
        .map(
            placement -> {
              int bit = line.bit(placement.cell());
              int before = (bit >> 1) | (bit >> 2);
              int pair = Integer.bitCount(others & before) == 2 ? before : (bit << 1) | (bit << 2);
              return fromTwoCells(placement, Technique.PAIR, line, pair);
            });
  }

  private Optional<Step> gap(Line line, CellColour colour, int places) {
    return first(line, colour, places & Reasoner.inGaps(grid.mask(line.index(), colour.other())))
        .map(
            placement -> {
              int bit = line.bit(placement.cell());
              return fromTwoCells(placement, Technique.GAP, line, (bit >> 1) | (bit << 1));
            });
  }

  private static Step fromTwoCells(
      Placement placement, Technique technique, Line line, int places) {
    List<Cell> two = line.cells(places);
    return new Step(
        placement,
        technique,
        line,
        TakuzuTexts.get("clue." + technique.key(), two.get(0), two.get(1)),
        TakuzuTexts.about(placement, "reason." + technique.key(), two.get(0), two.get(1)),
        two);
  }

  private Optional<Step> usedUp(Line line, CellColour colour, int places) {
    if (grid.lacking(line.index(), colour.other()) > 0) {
      return Optional.empty();
    }
    return first(line, colour, places)
        .map(
            placement ->
                new Step(
                    placement,
                    Technique.COUNT,
                    line,
                    TakuzuTexts.get("clue.count", line.name()),
                    TakuzuTexts.about(
                        placement,
                        "reason.count",
                        line.title(),
                        colour.other().cells(grid.size() / 2)),
                    line.cells(grid.mask(line.index(), colour.other()))));
  }

  /** The other colour has one cell to go, and a finished line shows where it must not. */
  private Optional<Step> twin(Line line, CellColour colour, int places) {
    if (grid.lacking(line.index(), colour.other()) != 1) {
      return Optional.empty();
    }
    for (Line twin : Line.in(grid.possibleTwins(line.index()), grid.size())) {
      int copying = places & grid.mask(twin.index(), colour.other());
      if (copying != 0) {
        return first(line, colour, copying)
            .map(
                placement ->
                    new Step(
                        placement,
                        Technique.TWIN,
                        line,
                        TakuzuTexts.get("clue.twin", line.name(), twin.name()),
                        TakuzuTexts.about(placement, "reason.twin", line.title(), twin.name()),
                        filledCells(line, List.of(twin))));
      }
    }
    return Optional.empty();
  }

  private Optional<Step> room(Line line, CellColour colour, int places) {
    completions.survey(line.index(), 0);
    return first(line, colour, places & completions.always(colour))
        .map(
            placement ->
                grid.lacking(line.index(), colour.other()) == 1
                    ? lastIsNeededElsewhere(line, placement)
                    : everyWayFails(line, placement, List.of()));
  }

  private Step lastIsNeededElsewhere(Line line, Placement placement) {
    return new Step(
        placement,
        Technique.ROOM,
        line,
        TakuzuTexts.get("clue.room", line.name()),
        TakuzuTexts.about(placement, "reason.last", line.title()),
        filledCells(line, List.of()));
  }

  private Optional<Step> roomWithoutTwins(Line line, CellColour colour, int places) {
    long twins = grid.possibleTwins(line.index());
    completions.survey(line.index(), twins);
    return first(line, colour, places & completions.always(colour))
        .map(
            placement -> {
              Placement wrong = placement.opposite();
              List<Line> copied =
                  Line.in(twins, grid.size()).stream()
                      .filter(
                          twin ->
                              (grid.mask(twin.index(), wrong.colour()) & line.bit(wrong.cell()))
                                  != 0)
                      .toList();
              return everyWayFails(line, placement, copied);
            });
  }

  private Step everyWayFails(Line line, Placement placement, List<Line> twins) {
    Phrase reds = CellColour.RED.cells(grid.lacking(line.index(), CellColour.RED));
    Phrase blues = CellColour.BLUE.cells(grid.lacking(line.index(), CellColour.BLUE));
    List<Phrase> copies =
        twins.stream().map(twin -> TakuzuTexts.get("reason.aTwin", twin.name())).toList();
    Phrase reason =
        twins.isEmpty()
            ? TakuzuTexts.about(placement, "reason.room", line.title(), reds, blues)
            : TakuzuTexts.about(
                placement,
                "reason.roomOrTwin",
                line.title(),
                reds,
                blues,
                TakuzuTexts.joined("reason.or", copies));
    Phrase clue = TakuzuTexts.get(twins.isEmpty() ? "clue.room" : "clue.roomOrTwin", line.name());
    return new Step(placement, Technique.ROOM, line, clue, reason, filledCells(line, twins));
  }

  private List<Cell> filledCells(Line line, List<Line> twins) {
    List<Cell> cells = new ArrayList<>(line.cells(~grid.empties(line.index())));
    twins.forEach(twin -> cells.addAll(twin.cells()));
    return cells;
  }

  private static Optional<Placement> first(Line line, CellColour colour, int places) {
    return places == 0
        ? Optional.empty()
        : Optional.of(new Placement(line.cell(Integer.numberOfTrailingZeros(places)), colour));
  }
}
