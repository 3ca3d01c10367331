package org.gridhall.engine.conformance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.core.Rules;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.svg.Svg;

/**
 * Looks for secrets in visible states. The picture says what a seat may know: games that have
 * painted alike all along are twins, and nothing else that the seat gets may tell them apart.
 */
final class Secrets {
  private static final int WEIGHT_PER_PLAYOUT = 600;

  /** Enough deals for two to look alike where a few tiles lie at random on a small board. */
  private static final int DEALS = 32;

  private static final int MOST_TWINS = 3;
  private static final int TWIN_MOVES = 8;

  /** Larger boards are slow to paint, and hardly ever look alike by chance. */
  private static final int LARGEST_TWIN = 256;

  private Secrets() {}

  static <S> void verify(List<Playout<S>> playouts) {
    for (Playout<S> playout : playouts) {
      playout.verifySample(
          WEIGHT_PER_PLAYOUT,
          moment -> IntStream.range(0, moment.seats()).forEach(seat -> visible(moment, seat)));
    }
    List<Moment<S>> firsts = playouts.stream().map(Playout::first).toList();
    Moment<S> smallest = Collections.min(firsts, Comparator.comparingInt(Moment::area));
    Stream.of(firsts.get(0), smallest)
        .distinct()
        .filter(first -> first.area() <= LARGEST_TWIN)
        .forEach(Secrets::compareDeals);
  }

  private static <S> void visible(Moment<S> moment, int seat) {
    Rules<S> rules = moment.rules();
    S visible = moment.visibleTo(seat);
    Breach.require(
        rules.visibleTo(visible, seat).equals(visible), "visibleTo changes a visible state.");
    Breach.require(
        rules.status(visible).toMove().equals(moment.status().toMove()),
        "The state that seat %s sees has another turn.",
        seat);
    if (moment.status().isOver()) {
      return;
    }
    ChanceFinder.requireNoneIn(visible, moment.start().seed());
    boolean toMove = seat == moment.mover();
    Breach.require(
        !toMove || rules.moves(visible).equals(moment.moves()),
        "The state that the mover sees has other legal moves.");
    if (!moment.awaitsDeal()) {
      Moment<S> imagined = moment.imagined(rules.imagine(visible, moment.dice()));
      Breach.require(
          imagined.visibleTo(seat).equals(visible),
          "An imagined state does not look like the one that it was imagined from.");
      if (toMove && !imagined.awaitsDeal()) {
        playOn(moment, imagined);
      }
    }
  }

  private static <S> void playOn(Moment<S> real, Moment<S> imagined) {
    List<Move> moves = real.moves();
    Breach.require(imagined.moves().equals(moves), "An imagined state has other legal moves.");
    if (!moves.isEmpty()) {
      Move move = Playout.pick(moves, real.dice());
      Breach.runAt(
          real.place().noting("playing, on an imagined state", move),
          () -> {
            S next = real.rules().play(imagined.state(), move);
            real.rules().status(next);
            if (real.area() <= LARGEST_TWIN && !imagined.state().equals(real.state())) {
              Moment<S> after = real.after(move);
              follow(List.of(after, after.imagined(next)), real.mover(), 0);
            }
          });
    }
  }

  private static <S> void compareDeals(Moment<S> first) {
    List<Moment<S>> deals =
        IntStream.range(0, DEALS)
            .mapToObj(number -> Moment.first(first.game(), first.setup(), Setup.seed(number)))
            .flatMap(Optional::stream)
            .toList();
    IntStream.range(0, first.seats()).forEach(seat -> follow(deals, seat, TWIN_MOVES));
  }

  /** Compares the games that still paint alike, and plays one move on in each set of them. */
  private static <S> void follow(List<Moment<S>> games, int seat, int movesLeft) {
    Map<String, List<Moment<S>>> byPicture = new LinkedHashMap<>();
    for (Moment<S> game : games) {
      String svg =
          Breach.at(
              game.place(),
              () -> Svg.of(Picture.of(game.game(), game.visibleTo(seat)), Map.of(), false));
      byPicture.computeIfAbsent(svg, key -> new ArrayList<>()).add(game);
    }
    for (List<Moment<S>> alike : byPicture.values()) {
      List<Moment<S>> twins = alike.subList(0, Math.min(MOST_TWINS, alike.size()));
      Moment<S> first = twins.get(0);
      first.verify(
          () -> {
            twins.stream().skip(1).forEach(twin -> requireAlike(first, twin, seat));
            if (twins.size() > 1 && movesLeft > 0 && !first.moves().isEmpty()) {
              advance(twins, Playout.pick(first.moves(), first.dice()), seat, movesLeft - 1);
            }
          });
    }
  }

  private static <S> void advance(List<Moment<S>> twins, Move move, int seat, int movesLeft) {
    List<Moment<S>> ready = twins.stream().filter(twin -> twin.moves().contains(move)).toList();
    if (twins.get(0).awaitsDeal()) {
      // Freshly laid and not yet played on, the deals differ in nothing but their secrets.
      ready = ready.stream().flatMap(twin -> twin.dealtFor(move).stream()).toList();
      follow(ready, seat, 0);
    }
    follow(ready.stream().map(twin -> twin.after(move)).toList(), seat, movesLeft);
  }

  private static <S> void requireAlike(Moment<S> one, Moment<S> other, int seat) {
    long seed = other.start().seed();
    String twin = seed == one.start().seed() ? "An imagined game" : "The game of seed " + seed;
    String leak = twin + " paints just like this one, but seat " + seat + " can tell them apart";
    S mine = one.visibleTo(seat);
    S theirs = other.visibleTo(seat);
    Breach.require(mine.equals(theirs), "%s: the visible states are unequal.", leak);
    // The state's equals may overlook a secret that it holds.
    Rules<S> rules = one.rules();
    Breach.require(
        rules.status(mine).equals(rules.status(theirs)), "%s by the status or figures.", leak);
    Breach.require(rules.mistakes(mine).equals(rules.mistakes(theirs)), "%s by mistakes.", leak);
    if (seat == one.mover()) {
      Controls<S> controls = one.game().controls();
      for (Move move : Samples.moves(one)) {
        Breach.require(
            foresight(controls, mine, move).equals(foresight(controls, theirs, move)),
            "%s by the preview of %s.",
            leak,
            move);
      }
    }
  }

  private static <S> List<Object> foresight(Controls<S> controls, S visible, Move move) {
    Optional<Preview> preview = controls.preview(visible, move);
    return List.of(
        preview.map(Preview::cells),
        preview.map(Preview::text),
        controls.needsSecondClick(visible, move));
  }
}
