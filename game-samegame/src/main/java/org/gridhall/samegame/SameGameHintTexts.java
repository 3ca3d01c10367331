package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.samegame.solver.Line;
import org.gridhall.samegame.solver.Line.Step;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.SearchResult;

/** Puts the solver's findings into a player's words. */
final class SameGameHintTexts {
  /** A smaller group is not worth calling a plan. */
  private static final int BIG_GROUP = 6;

  private static final Phrase NOTHING = Phrase.plain("");

  private SameGameHintTexts() {}

  static Phrase hint(Position position, SearchResult found) {
    return Phrase.sentences(
        purpose(position, found.line()),
        ending(found.proven() ? "line.proven" : "line.found", position, found.line()),
        obstacle(found));
  }

  static Phrase best(Position after, SearchResult foundBefore, SearchResult foundAfter) {
    return Phrase.sentences(
        text(foundBefore.proven() ? "best.proven" : "best.found"), prospect(after, foundAfter));
  }

  static Phrase good(PlayedMove<Position> played, SearchResult before, SearchResult after) {
    return after.proven()
        ? Phrase.sentences(prospect(played.after(), after), alternative(played.before(), before))
        : Phrase.sentences(text("harmless"), prospect(played.after(), after));
  }

  static Phrase fault(PlayedMove<Position> played, SearchResult before, SearchResult after) {
    return Phrase.sentences(
        harm(played, before, after),
        prospect(played.after(), after),
        alternative(played.before(), before));
  }

  private static Phrase purpose(Position position, Line line) {
    List<Step> steps = line.steps();
    Step first = steps.get(0);
    Step biggest = Collections.max(steps, Comparator.comparingInt(Step::tiles));
    int wait = steps.indexOf(biggest);
    if (wait == 0 || biggest.tiles() < BIG_GROUP) {
      int worth = position.scoring().worth(first.tiles());
      return text(worth == 0 ? "take" : "take.worth", first.tiles(), plural(first.kind()), worth);
    }
    return text(
        biggest.kind() == first.kind() ? "take.savingSame" : "take.saving",
        first.tiles(),
        plural(first.kind()),
        plural(biggest.kind()),
        biggest.tiles(),
        wait);
  }

  private static Phrase obstacle(SearchResult found) {
    int stranded = found.start().strandedKind();
    if (stranded == MutableBoard.NONE) {
      return found.isUnclearable() ? text("unclearable") : NOTHING;
    }
    return text("unclearable.single", singular(stranded));
  }

  private static Phrase harm(PlayedMove<Position> played, SearchResult before, SearchResult after) {
    int kind = played.before().board().at(played.move().cell()).ordinal();
    if (before.line().clears() && after.isUnclearable()) {
      return after.start().strandedKind() == kind
          ? text("stranded", singular(kind))
          : text("spoilt");
    }
    int couldGather = biggestGroup(before.line(), kind);
    int taken = before.start().tiles() - after.start().tiles();
    boolean squandered = couldGather > Math.max(taken, biggestGroup(after.line(), kind));
    return squandered && couldGather == biggestGroup(before.line()) && couldGather >= BIG_GROUP
        ? text("squandered", plural(kind), couldGather)
        : NOTHING;
  }

  private static Phrase prospect(Position position, SearchResult found) {
    String key = found.proven() ? "rest.proven" : "rest.found";
    return ending(found.line().steps().isEmpty() ? "rest.none" : key, position, found.line());
  }

  private static Phrase alternative(Position position, SearchResult found) {
    Line line = found.line();
    Step first = line.steps().get(0);
    return text(
        "line.better",
        line.tilesLeft(),
        position.points() + line.gain(),
        first.tiles(),
        plural(first.kind()));
  }

  private static Phrase ending(String key, Position position, Line line) {
    return text(key, line.tilesLeft(), position.points() + line.gain());
  }

  private static int biggestGroup(Line line) {
    return line.steps().stream().mapToInt(Step::tiles).max().orElse(0);
  }

  private static int biggestGroup(Line line, int kind) {
    return line.steps().stream()
        .filter(step -> step.kind() == kind)
        .mapToInt(Step::tiles)
        .max()
        .orElse(0);
  }

  private static Phrase singular(int kind) {
    return text("one." + Gem.KINDS.get(kind).spokenName());
  }

  private static Phrase plural(int kind) {
    return text("many." + Gem.KINDS.get(kind).spokenName());
  }
}
