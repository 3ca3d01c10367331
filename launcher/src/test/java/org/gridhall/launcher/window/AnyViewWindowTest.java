package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.sun.javafx.stage.WindowHelper;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.WindowConnection;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The play screen knows no action and no game: whatever a view or an event can hold reaches the
 * player.
 */
@Tag("long")
class AnyViewWindowTest extends WindowTest {
  private static final Action CHOICE =
      Action.of(ActionId.NEW, Text.plain("That one"), Action.Group.PANEL);

  private final FakeGame game = new FakeGame();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anActionOfEachGroupCanBeReachedInPlayAndInAStudy(boolean reviewed)
      throws InterruptedException {
    GameView real = showFakeGame(reviewed);
    Set<Action.Group> absent =
        reviewed
            ? Set.of(Action.Group.CLOCK)
            : Set.of(Action.Group.ENGINE, Action.Group.REVIEW, Action.Group.TILES);
    for (Action.Group group : EnumSet.complementOf(EnumSet.copyOf(absent))) {
      Action action =
          Action.of(ActionId.MOVE, Text.plain("Try " + group), group)
              .withArgument(group.name())
              .withKeys("Ctrl+Shift+J");
      show(
          FakeGame.changed(
              real,
              real.players(),
              real.moves(),
              List.of(action),
              group == Action.Group.COVER ? null : real.board()));
      if (group == Action.Group.KEYS) {
        chord(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.J);
      } else {
        if (shows("Try " + group)) {
          choose("Try " + group);
        } else {
          menu("Try " + group);
        }
      }
      assertThat(game.received).as("what %s sends", group).contains(action.command());
    }
  }

  @Test
  void everyActionGetsAButtonThatSendsItUnlessItIsDisabled() throws InterruptedException {
    GameView real = showFakeGame(false);
    for (ActionId id : ActionId.values()) {
      Action action = Action.of(id, Text.plain("Try " + id), Action.Group.TOOLS).withKeys("J");
      show(
          FakeGame.changed(
              real, real.players(), real.moves(), List.of(action.enabledIf(false)), real.board()));
      Button button = (Button) find("Try " + id).orElseThrow();
      fx(button::fire);
      type(KeyCode.J);
      assertThat(game.received).doesNotContain(action.command());
      game.screen.show(
          FakeGame.changed(real, real.players(), real.moves(), List.of(action), real.board()));
      fx(button::fire);
      assertThat(game.received).contains(action.command());
    }
  }

  @Test
  void everyKindOfEventIsShown() throws InterruptedException {
    GameView real = showFakeGame(false);
    when(fileDialogs.save(anyString(), any()))
        .then(call -> Optional.of(folder.resolve(call.<String>getArgument(0))));
    Text title = Text.plain("Title");
    Map<Event, Runnable> checks = new LinkedHashMap<>();
    checks.put(
        new Event.Ask(title, Text.plain("Sure?"), List.of(CHOICE), Text.plain("No")),
        () -> answer("Sure?"));
    checks.put(
        new Event.Failed(title, Text.plain("Broken."), List.of(CHOICE)), () -> answer("Broken."));
    checks.put(
        new Event.Prompt(title, "Old.", 10, 3),
        () -> {
          choose("#prompt-save");
          assertThat(game.received).contains(new Command.Comment(3, "Old."));
        });
    // The view says why already.
    checks.put(
        new Event.Refused(Event.Reason.STALE, title), () -> assertThat(shows("Title")).isFalse());
    checks.put(
        new Event.File("a.txt", title, "é", Text.plain("Without the clock.")),
        () -> {
          assertThat(folder.resolve("a.txt")).usingCharset(StandardCharsets.UTF_8).hasContent("é");
          assertThat(text("#dialog-text")).isEqualTo("Without the clock.");
          choose("#close");
        });
    checks.put(
        new Event.Image("a.png", real.board().drawing(), false),
        () -> assertThat(folder.resolve("a.png")).isNotEmptyFile());
    checks.put(
        new Event.Copy(Text.plain("code"), Text.plain("Copied.")),
        () -> {
          assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("code");
          assertThat(text("#banner")).isEqualTo("Copied.");
        });
    checks.put(new Event.Sound(Event.Cue.REPLY), () -> verify(speaker).play(Event.Cue.REPLY));
    checks.put(
        new Event.Online(false),
        () -> {
          assertThat(text("#offline")).contains("connection is lost");
          assertThat(fx(find("#action-new").orElseThrow()::isDisabled)).isTrue();
          tell(new Event.Online(true));
          assertThat(shows("#offline")).isFalse();
        });
    checks.put(
        new Event.Closed(Text.plain("Gone.")),
        () -> {
          assertThat(text("#dialog-text")).isEqualTo("Gone.");
          choose("#close");
          assertThat(shows("#picker")).isTrue();
        });
    assertThat(checks.keySet().stream().<Class<?>>map(Event::getClass))
        .containsExactlyInAnyOrder(Event.class.getPermittedSubclasses());
    checks.forEach(
        (event, check) -> {
          tell(event);
          check.run();
        });
  }

  @Test
  void sixSeatsEachShowTheirNameTotalAndScore() throws InterruptedException {
    GameView real = showFakeGame(false);
    List<PlayerView> six =
        IntStream.range(0, 6)
            .mapToObj(
                seat ->
                    new PlayerView(
                        Text.plain("Side " + seat),
                        Text.plain("Name " + seat),
                        Text.EMPTY,
                        null,
                        null,
                        seat,
                        0,
                        0,
                        Text.plain("Total " + seat),
                        seat == 5,
                        true,
                        true))
            .toList();
    show(
        FakeGame.changed(
            real, six, List.of(new MoveView("a1", 5, 0)), real.actions(), real.board()));
    for (int seat = 0; seat < 6; seat++) {
      assertThat(List.of(text("#player-" + seat), text("#match-" + seat), text("#score-" + seat)))
          .containsExactly("Name " + seat, "Total " + seat, String.valueOf(seat));
    }
  }

  @Test
  void aDragOnABoardThatPaintsSkipsNoCell() throws InterruptedException {
    GameView real = showFakeGame(false);
    BoardView plain = real.board();
    BoardView painted =
        new BoardView(
            plain.drawing(),
            false,
            Map.of(),
            Map.of(),
            true,
            List.of(),
            null,
            List.of(),
            List.of(),
            true,
            false,
            Text.EMPTY,
            null);
    show(FakeGame.changed(real, real.players(), real.moves(), real.actions(), painted));
    mouse(point("a1"), hand -> hand.mousePress(MouseButton.PRIMARY));
    mouse(point("c1"), hand -> hand.mouseRelease(MouseButton.PRIMARY));
    assertThat(game.received)
        .filteredOn(command -> !(command instanceof Command.Point))
        .containsExactly(
            new Command.PressCell(Cell.parse("a1"), Press.PRIMARY),
            new Command.Paint(Cell.parse("b1")),
            new Command.Paint(Cell.parse("c1")));
  }

  @Test
  void aSwitchShowsWhatTheGameSaysOfIt() throws InterruptedException {
    GameView real = showFakeGame(false);
    Action pencil =
        Action.of(ActionId.PENCIL, Text.plain("Pencil"), Action.Group.TOOLS).checkedIf(false);
    show(FakeGame.changed(real, real.players(), real.moves(), List.of(pencil), real.board()));
    ToggleButton button = (ToggleButton) find("Pencil").orElseThrow();
    choose("Pencil");
    assertThat(game.received).contains(pencil.command());
    assertThat(fx(button::isSelected)).isFalse();
    show(
        FakeGame.changed(
            real, real.players(), real.moves(), List.of(pencil.checkedIf(true)), real.board()));
    assertThat(fx(button::isSelected)).isTrue();
  }

  @Test
  void aDialogAndALostFocusSayThatThePlayerIsAway() throws InterruptedException {
    showFakeGame(false);
    choose("#rules");
    choose("#close");
    // A headless screen has no other window to take the focus.
    fx(() -> WindowHelper.setFocused(stage, false));
    fx(() -> WindowHelper.setFocused(stage, true));
    assertThat(
            game.received.stream()
                .filter(Command.Away.class::isInstance)
                .map(away -> ((Command.Away) away).away()))
        .containsExactly(true, false, true, false);
  }

  private GameView showFakeGame(boolean reviewed) throws InterruptedException {
    deal("chomp", "width=3 height=2", 1);
    click("c2");
    if (reviewed) {
      menu("#action-review");
    }
    GameView real = view();
    WindowConnection fake = game.open(real);
    fx(() -> navigator().show(fake));
    settle();
    return real;
  }

  private void show(GameView view) {
    game.screen.show(view);
    settle();
  }

  private void tell(Event event) {
    game.screen.tell(event);
    settle();
  }

  private void answer(String question) {
    assertThat(text("#dialog-text")).isEqualTo(question);
    game.received.clear();
    choose("That one");
    assertThat(game.received).containsSubsequence(new Command.Away(false), CHOICE.command());
  }
}
