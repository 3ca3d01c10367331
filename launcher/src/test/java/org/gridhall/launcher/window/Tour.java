package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.Command;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Table;

/** A walk through every screen of the window, with a stop at each. */
abstract class Tour extends WindowTest {
  private static final int WHOLE_GAME = 1000;

  private Consumer<String> visitor;

  /**
   * Returns whether the visitor wants a stop. A game with none is left out, and so is an ending.
   */
  boolean wants(String stop) {
    return true;
  }

  void walk(int width, int height, boolean dark, int zoom, Consumer<String> atEachStop) {
    visitor = atEachStop;
    storeSettings(old -> old.withLook(dark, true, false, zoom).withWindow(width, height, false));
    openPicker();
    awaitThumbnails();
    stop("picker");
    type(KeyCode.F2);
    stop("keys");
    type(KeyCode.ESCAPE);
    choose("#settings");
    choose("#about-title");
    stop("about");
    type(KeyCode.ESCAPE);
    for (Game<?> game : injector.getInstance(Catalog.class).games()) {
      visit(game);
    }
  }

  private void visit(Game<?> game) {
    String id = game.about().id();
    boolean toTheEnd =
        Stream.of("-result", "-review", "-statistics").anyMatch(end -> wants(id + end));
    if (!toTheEnd && Stream.of("", "-menu", "-rules").noneMatch(end -> wants(id + end))) {
      return;
    }
    fx(() -> navigator().showSetup(id));
    stop(id + "-menu");
    choose("#rules");
    eventually(
        () ->
            assertThat(
                    fx(
                        () ->
                            robot.lookup(".figure").queryAll().stream()
                                .allMatch(figure -> figure.lookup(".caption") != null)))
                .isTrue());
    stop(id + "-rules");
    boolean solo = game.about().seats().size() == 1;
    type(KeyCode.ESCAPE);
    deal(
        id,
        "",
        7,
        solo ? new Player[0] : new Player[] {Player.person("Player 1"), Player.person("Player 2")});
    playOn(game, id.equals("chomp") ? 2 : 8);
    type(KeyCode.H);
    eventually(() -> assertThat(text("#action-hint")).doesNotStartWith("Thinking"));
    stop(id);
    if (id.equals("minesweeper")) {
      type(KeyCode.ESCAPE);
      menu("#action-chances");
      eventually(() -> assertThat(view().board().chances()).isNotEmpty());
      stop("chances");
    }
    if (toTheEnd) {
      visitTheEnd(game);
    }
  }

  private void visitTheEnd(Game<?> game) {
    String id = game.about().id();
    wind(42);
    playOn(game, WHOLE_GAME);
    stop(id + "-result");
    choose("#action-review");
    awaitReview();
    type(KeyCode.M);
    stop(id + "-review");
    fx(() -> navigator().showHistory(id, ""));
    eventually(() -> assertThat(statistics()).isNotEmpty());
    stop(id + "-statistics");
  }

  /** Waits for as much of a review as the visitor wants to see. */
  void awaitReview() {
    eventually(() -> assertThat(text("#review-work")).doesNotContain("Judged 0%"));
  }

  private void awaitThumbnails() {
    eventually(
        () ->
            assertThat(
                    fx(
                        () ->
                            robot.lookup(".thumbnail").queryAll().stream()
                                .allMatch(picture -> picture.getAccessibleText() != null)))
                .isTrue());
  }

  private <S> void playOn(Game<S> game, int moves) {
    try (Coach<S> coach = new Coach<>(game)) {
      for (int played = 0; played < moves && !isOver() && !view().facts().stuck(); played++) {
        Table<S> table = copyOf(game);
        Budget budget =
            Budget.of(Duration.ofSeconds(1))
                .withLevel(view().facts().seat() == 0 ? Level.MEDIUM : Level.EASY)
                .withSeed(played);
        int before = view().moves().size();
        send(
            new Command.Play(
                table.referee().write(table.state(), coach.choose(table.visible(), budget))));
        eventually(() -> assertThat(view().moves()).hasSizeGreaterThan(before));
      }
    }
  }

  void stop(String name) {
    if (!wants(name)) {
      return;
    }
    settle();
    settle();
    fx(
        () -> {
          // A review's progress can have changed since the last frame.
          stage.getScene().getRoot().layout();
          visitor.accept(name);
        });
  }
}
