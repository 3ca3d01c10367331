package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.jspecify.annotations.Nullable;

/** Runs the checks on one game. They share its random games, which the first of them plays. */
public final class Conformance<S> {
  private final Game<S> game;
  private final Coverage coverage;
  private @Nullable List<Playout<S>> playouts;

  public Conformance(Game<S> game, Coverage coverage) {
    this.game = game;
    this.coverage = coverage;
  }

  /** Returns the first breach of a check. A game that cannot be played fails them all. */
  public synchronized Optional<Failure> run(Check check) {
    Check running = Check.RANDOM_PLAY;
    try {
      List<Playout<S>> played = playouts();
      running = check;
      Breach.runAt(() -> "game: " + game.getClass().getName(), () -> verify(check, played));
      return Optional.empty();
    } catch (Breach breach) {
      String report = "Broken contract: " + running.contract() + ".\n" + breach.getMessage();
      return Optional.of(new Failure(report, Optional.ofNullable(breach.getCause())));
    }
  }

  private List<Playout<S>> playouts() {
    if (playouts == null) {
      playouts =
          Breach.at(
              () -> "game: " + game.getClass().getName(),
              () ->
                  coverage.setups(game.options()).stream()
                      .flatMap(setup -> Playout.playAll(game, setup).stream())
                      .toList());
    }
    return playouts;
  }

  private void verify(Check check, List<Playout<S>> played) {
    switch (check) {
      case RANDOM_PLAY -> {} // Playing them was the check.
      case SAME_SEED -> Repeatability.sameSeed(played);
      case PURE_PLAY -> played.forEach(Repeatability::purePlay);
      case STATUS -> played.forEach(Agreement::status);
      case MOVE_LIST -> played.forEach(Agreement::moveList);
      case POSITION_TEXT -> game.notation().ifPresent(own -> new Texts<>(own).positions(played));
      case MOVE_TEXT -> game.notation().ifPresent(own -> new Texts<>(own).moves(played));
      case GESTURES -> played.forEach(Gestures::verify);
      case PAINTING -> new Painting<>(game).verify(played);
      case SHOWCASE -> showcase();
      case SECRETS -> Secrets.verify(played);
    }
  }

  private void showcase() {
    About about = game.about();
    Breach.require(!about.rulesPage().isBlank(), "The rules page is empty.");
    about
        .showcase()
        .flatMap(text -> Moment.first(game, new Setup(Map.of(), text, true, 1), 0))
        .ifPresent(shown -> shown.verify(() -> new Painting<>(game).inEveryLook(shown)));
  }
}
