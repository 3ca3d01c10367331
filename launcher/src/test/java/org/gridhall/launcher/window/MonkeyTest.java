package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.State;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.BoardPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/**
 * Lets a monkey loose, also during animations and while the computer thinks. The seed fixes its
 * choices but not the deals or the timing, so a failure lists the last gestures.
 */
@Tag("long")
class MonkeyTest extends WindowTest {
  private static final int GESTURES = Integer.getInteger("monkey.gestures", 2000);
  private static final long SEED = Long.getLong("monkey.seed", 1);
  private static final List<String> SCREENS =
      List.of("picker", "setup", "play", "study", "history", "daily-list");
  private static final Duration THINKING_TIME = Duration.ofMillis(700);
  private static final int REMEMBERED = 25;

  private static final int BETWEEN_RESTS = 250;

  private final PrintStream realErrors = System.err;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final Deque<String> last = new ArrayDeque<>();
  private final Map<String, Integer> visits = new TreeMap<>();

  @AfterEach
  void restoreErrors() {
    System.setErr(realErrors);
  }

  @Test
  void nothingThrowsFreezesOrBreaksTheRules() {
    fileDialogsAlwaysChoose();
    openPicker();
    System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));
    Monkey monkey = fx(() -> new Monkey(stage, SEED));
    long longestNanos = 0;
    for (int gesture = 1; gesture <= GESTURES; gesture++) {
      List<Move> legal = legalMoves();
      long began = System.nanoTime();
      remember(gesture + " " + fx(this::screen) + ": " + fx(() -> monkey.act(legal)));
      layOut();
      sleepFor(THINKING_TIME);
      longestNanos = Math.max(longestNanos, System.nanoTime() - began);
      check(gesture);
      if (gesture % BETWEEN_RESTS == 0) {
        leadToGame(gesture / BETWEEN_RESTS);
      }
    }
    System.out.println(visits + "; longest gesture " + longestNanos / 1_000_000 + " ms");
    assertThat(visits.keySet()).contains("picker", "setup").hasSizeGreaterThan(SCREENS.size());

    Catalog catalog = injector.getInstance(Catalog.class);
    close();
    List<Text> warnings = new CopyOnWriteArrayList<>();
    try (Profile profile = new Profile(folder, warnings::add)) {
      for (Game<?> game : catalog.games()) {
        profile
            .list(game.about().id(), State.values())
            .join()
            .forEach(listed -> assertThat(profile.open(listed, game)).as("%s", listed).isPresent());
      }
    }
    assertThat(warnings).isEmpty();
    assertThat(complaints()).isEmpty();
    assertThat(folder.resolve("damaged")).doesNotExist();
  }

  /** By itself the monkey would seldom reach the picker's last cards, or undo a large zoom. */
  private void leadToGame(int round) {
    List<Game<?>> games = injector.getInstance(Catalog.class).games();
    fx(
        () -> {
          appearance().zoomProperty().set(100);
          navigation().showSetup(games.get(round % games.size()).about().id());
        });
    settle();
  }

  private void check(int gesture) {
    String story = String.join("\n", last) + "\n";
    assertThat(uncaught).as(story).isEmpty();
    assertThat(complaints()).as(story).isEmpty();
    assertThat(fx(this::messages)).as(story).doesNotContain("went wrong", "has failed", "damaged");
    if (gesture % BETWEEN_RESTS == 0) {
      assertGoesOn(story);
    }
  }

  /** The moves come from the last save, so that asking for them changes nothing in the game. */
  private List<Move> legalMoves() {
    Profile profile = injector.getInstance(Profile.class);
    return findBoard()
        .map(board -> fx(board::game))
        .flatMap(
            view ->
                profile.list(view.ref().game(), State.PLAYING).join().stream()
                    .filter(listed -> listed.id().equals(view.ref().key()))
                    .findAny()
                    .flatMap(listed -> profile.open(listed, game(view.ref().game())))
                    .map(session -> session.table().moves())
                    .or(
                        () ->
                            Optional.ofNullable(view.board())
                                .map(
                                    board ->
                                        board.drawing().picture(false).cells().stream()
                                            .map(Move::of)
                                            .toList())))
        .orElse(List.of());
  }

  /** Left alone, a game either waits for a person or makes a move. */
  private void assertGoesOn(String story) {
    rest();
    if (findBoard().isEmpty() || !shows("#action-new") || shows(".sheet")) {
      return;
    }
    GameView before = view();
    eventually(
        () -> {
          GameView now = view();
          assertThat(
                  now.facts().mayMove()
                      || now.facts().over()
                      || now.facts().stuck()
                      || now.board() == null
                      || !now.moves().equals(before.moves()))
              .as(story)
              .isTrue();
        });
  }

  /** Names the screen, and counts the visit. */
  private String screen() {
    String name =
        SCREENS.stream()
            .filter(id -> stage.getScene().lookup("#" + id) != null)
            .findFirst()
            .orElseThrow();
    if (stage.getScene().lookup("#board") instanceof BoardPane board && name.equals("play")) {
      name = board.game().ref().game();
    }
    visits.merge(name, 1, Integer::sum);
    return name;
  }

  /** Monocle, which stands in for a display, can trip over its own buffer just after a resize. */
  private String complaints() {
    String all = errors.toString(StandardCharsets.UTF_8);
    return Boolean.getBoolean("testfx.headless")
        ? all.replaceAll(".*Too small int buffer size.*\\R?(\\tat .*\\R?)*+", "")
        : all;
  }

  private String messages() {
    return stage
        .getScene()
        .getRoot()
        .lookupAll("#sheet-text, #banner, #notice, .sheet > .label")
        .stream()
        .map(label -> ((Label) label).getText())
        .collect(Collectors.joining(" "));
  }

  private void remember(String gesture) {
    last.addLast(gesture);
    if (last.size() > REMEMBERED) {
      last.removeFirst();
    }
  }

  private void fileDialogsAlwaysChoose() {
    AtomicReference<Path> written = new AtomicReference<>();
    Mockito.when(dialogs.save(any(), any()))
        .then(
            call -> {
              written.set(folder.resolve(call.<String>getArgument(0)));
              return Optional.of(written.get());
            });
    Mockito.when(dialogs.open()).then(call -> Optional.ofNullable(written.get()));
    Mockito.when(dialogs.openPlugin()).then(call -> Optional.ofNullable(written.get()));
  }
}
