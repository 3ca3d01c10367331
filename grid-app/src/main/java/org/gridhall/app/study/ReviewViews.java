package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.view.ReviewView;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.engine.text.Text;

/** Says what a review has found of the whole game. */
final class ReviewViews<S> {
  private static final List<Verdict> COUNTED =
      List.of(Verdict.BLUNDER, Verdict.MISTAKE, Verdict.GUESS);
  private static final double LEVEL = 0.5;

  private final Review<S> review;
  private final List<Text> sides;
  private final int seat;
  private List<ReviewView.Point> graph = List.of();
  private int graphedAt;

  /** Takes the seat for which the graph is drawn. */
  ReviewViews(Review<S> review, List<Text> sides, int seat) {
    this.review = review;
    this.sides = sides;
    this.seat = seat;
  }

  ReviewView view(int shown) {
    if (graphedAt != review.progress()) {
      graphedAt = review.progress();
      graph = points();
    }
    Text legend =
        isSolo() ? Text.of("verdict.legendSolo") : Text.of("verdict.legendDuel", sides.get(seat));
    return new ReviewView(
        review.length(),
        shown,
        graph,
        !isSolo(),
        review.isComplete() && graph.isEmpty() ? Text.of("verdict.onlyReplay") : legend,
        review.isComplete()
            ? Text.EMPTY
            : Text.of("verdict.progress", (double) review.progress() / review.length()));
  }

  /** Returns a line for each seat on the mistakes that it has made. */
  List<Text> tallies() {
    return IntStream.range(0, review.hasVerdicts() ? sides.size() : 0)
        .mapToObj(this::tally)
        .toList();
  }

  /** With more than two seats, another's standing says nothing of one's own. */
  private List<ReviewView.Point> points() {
    List<ReviewView.Point> points = new ArrayList<>();
    double standing = isSolo() ? 1 : LEVEL;
    if (review.on(1).isPresent()) {
      points.add(new ReviewView.Point(0, standing, null));
    }
    for (int move = 1; move <= review.length(); move++) {
      Judgement judged = review.on(move).orElse(null);
      if (judged == null) {
        continue;
      }
      boolean own = review.seatOf(move) == seat;
      if (judged.standing().isPresent() && (own || sides.size() == 2)) {
        standing = own ? judged.standing().getAsDouble() : 1 - judged.standing().getAsDouble();
      }
      points.add(
          new ReviewView.Point(move, standing, Review.isFault(judged) ? judged.verdict() : null));
    }
    return List.copyOf(points);
  }

  private Text tally(int someSeat) {
    Text counts =
        Text.joined(
            ", ",
            COUNTED.stream()
                .filter(kind -> review.count(someSeat, kind) > 0)
                .map(
                    kind ->
                        Text.of(
                            "verdict.count." + EnumWords.of(kind), review.count(someSeat, kind)))
                .toList());
    Text said =
        counts.isEmpty()
            ? Text.of(review.isComplete() ? "verdict.clean" : "verdict.cleanSoFar")
            : counts;
    return isSolo() ? said : Text.of("verdict.bySide", sides.get(someSeat), said);
  }

  private boolean isSolo() {
    return sides.size() == 1;
  }
}
