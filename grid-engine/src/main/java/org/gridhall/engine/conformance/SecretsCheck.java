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
import org.gridhall.engine.text.Text;

/**
 * Looks for secrets in visible states. The picture says what a seat may know: games that have
 * painted alike all along are twins, and nothing else that the seat gets may tell them apart.
 */
final class SecretsCheck {
  static final int WEIGHT_PER_PLAYOUT = 600;

  /** Enough deals for two to look alike where a few tiles lie at random on a small board. */
  private static final int DEALS = 32;

  private static final int MOST_TWINS = 3;
  private static final int TWIN_MOVES = 8;

  /** Larger boards are slow to paint, and hardly ever look alike by chance. */
  static final int LARGEST_TWIN = 256;

  private SecretsCheck() {}

  static <S> void verify(List<Playout<S>> playouts) {
    for (Playout<S> playout : playouts) {
      playout.verifySample(
          WEIGHT_PER_PLAYOUT,
          position ->
              IntStream.range(0, position.seats()).forEach(seat -> visible(position, seat)));
    }
    requireImagine(playouts);
    List<GamePosition<S>> firsts = playouts.stream().map(Playout::first).toList();
    GamePosition<S> smallest = Collections.min(firsts, Comparator.comparingInt(GamePosition::area));
    Stream.of(firsts.get(0), smallest)
        .distinct()
        .filter(first -> first.area() <= LARGEST_TWIN)
        .forEach(SecretsCheck::compareDeals);
  }

  private static <S> void visible(GamePosition<S> position, int seat) {
    Rules<S> rules = position.rules();
    S visible = position.visibleTo(seat);
    Violation.require(rules.visibleTo(visible, seat).equals(visible), "check.visibleChanges");
    Violation.require(
        rules.status(visible).toMove().equals(position.status().toMove()), "check.otherTurn", seat);
    if (position.status().isOver()) {
      return;
    }
    SeedLeakCheck.requireNoneIn(visible, position.start().seed());
    boolean toMove = seat == position.mover();
    Violation.require(!toMove || rules.moves(visible).equals(position.moves()), "check.otherMoves");
    if (!position.awaitsDeal()) {
      GamePosition<S> imagined = position.imagined(rules.imagine(visible, position.dice()));
      Violation.require(imagined.visibleTo(seat).equals(visible), "check.imaginedLook");
      if (toMove && !imagined.awaitsDeal()) {
        playOn(position, imagined);
      }
    }
  }

  /** Without it, the search would take a visible state for the truth, and prove what is not so. */
  private static <S> void requireImagine(List<Playout<S>> playouts) {
    List<GamePosition<S>> hiding =
        playouts.stream()
            .flatMap(playout -> playout.sample(Samples.PER_PLAYOUT).stream())
            .map(Playout.Turn::position)
            .filter(
                position ->
                    !position.status().isOver() && !position.visible().equals(position.state()))
            .toList();
    if (!hiding.isEmpty()) {
      hiding
          .get(0)
          .verify(
              () ->
                  Violation.require(
                      hiding.stream().anyMatch(SecretsCheck::imaginesSomething),
                      "check.noImagine"));
    }
  }

  private static <S> boolean imaginesSomething(GamePosition<S> position) {
    return !position
        .rules()
        .imagine(position.visible(), position.dice())
        .equals(position.visible());
  }

  private static <S> void playOn(GamePosition<S> real, GamePosition<S> imagined) {
    List<Move> moves = real.moves();
    Violation.require(imagined.moves().equals(moves), "check.imaginedMoves");
    if (!moves.isEmpty()) {
      Move move = Playout.pick(moves, real.dice());
      Violation.runAt(
          real.location().noting("check.note.playingImagined", move),
          () -> {
            S next = real.rules().play(imagined.state(), move);
            real.rules().status(next);
            if (real.area() <= LARGEST_TWIN && !imagined.state().equals(real.state())) {
              GamePosition<S> after = real.after(move);
              follow(List.of(after, after.imagined(next)), real.mover(), 0);
            }
          });
    }
  }

  private static <S> void compareDeals(GamePosition<S> first) {
    List<GamePosition<S>> deals =
        IntStream.range(0, DEALS)
            .mapToObj(
                number ->
                    GamePosition.first(first.game(), first.settings(), StartSettings.seed(number)))
            .flatMap(Optional::stream)
            .toList();
    IntStream.range(0, first.seats()).forEach(seat -> follow(deals, seat, TWIN_MOVES));
  }

  /** Compares the games that still paint alike, and plays one move on in each set of them. */
  private static <S> void follow(List<GamePosition<S>> games, int seat, int movesLeft) {
    Map<String, List<GamePosition<S>>> byPicture = new LinkedHashMap<>();
    for (GamePosition<S> game : games) {
      String svg =
          Violation.at(
              game.location(),
              () -> Svg.of(Picture.of(game.game(), game.visibleTo(seat)), Map.of(), false));
      byPicture.computeIfAbsent(svg, key -> new ArrayList<>()).add(game);
    }
    for (List<GamePosition<S>> alike : byPicture.values()) {
      List<GamePosition<S>> twins = alike.subList(0, Math.min(MOST_TWINS, alike.size()));
      GamePosition<S> first = twins.get(0);
      first.verify(
          () -> {
            twins.stream().skip(1).forEach(twin -> requireAlike(first, twin, seat));
            if (twins.size() > 1 && movesLeft > 0 && !first.moves().isEmpty()) {
              advance(twins, Playout.pick(first.moves(), first.dice()), seat, movesLeft - 1);
            }
          });
    }
  }

  private static <S> void advance(List<GamePosition<S>> twins, Move move, int seat, int movesLeft) {
    List<GamePosition<S>> ready =
        twins.stream().filter(twin -> twin.moves().contains(move)).toList();
    if (twins.get(0).awaitsDeal()) {
      // Freshly laid and not yet played on, the deals differ in nothing but their secrets.
      ready = ready.stream().flatMap(twin -> twin.dealtFor(move).stream()).toList();
      follow(ready, seat, 0);
    }
    follow(ready.stream().map(twin -> twin.after(move)).toList(), seat, movesLeft);
  }

  private static <S> void requireAlike(GamePosition<S> one, GamePosition<S> other, int seat) {
    long seed = other.start().seed();
    Text twin =
        seed == one.start().seed()
            ? Text.of("check.imaginedTwin")
            : Text.of("check.seededTwin", String.valueOf(seed));
    Text leak = Text.of("check.twin", twin, seat);
    S mine = one.visibleTo(seat);
    S theirs = other.visibleTo(seat);
    Violation.require(mine.equals(theirs), "check.twinStates", leak);
    // The state's equals may overlook a secret that it holds.
    Rules<S> rules = one.rules();
    Violation.require(rules.status(mine).equals(rules.status(theirs)), "check.twinStatus", leak);
    Violation.require(
        rules.mistakes(mine).equals(rules.mistakes(theirs)), "check.twinMistakes", leak);
    if (seat == one.mover()) {
      Controls<S> controls = one.game().controls();
      for (Move move : Samples.moves(one)) {
        Violation.require(
            previewed(controls, mine, move).equals(previewed(controls, theirs, move)),
            "check.twinPreview",
            leak,
            move);
      }
    }
  }

  private static <S> List<Object> previewed(Controls<S> controls, S visible, Move move) {
    Optional<Preview> preview = controls.preview(visible, move);
    return List.of(
        preview.map(Preview::cells),
        preview.map(Preview::text),
        controls.needsSecondClick(visible, move));
  }
}
