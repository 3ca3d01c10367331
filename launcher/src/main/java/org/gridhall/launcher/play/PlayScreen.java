package org.gridhall.launcher.play;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.RoomView;
import org.gridhall.app.view.StudyView;
import org.gridhall.launcher.board.Shortcuts;
import org.gridhall.launcher.screen.OpenGame;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.study.StudyPanel;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Sheets;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * A game in play or under study, here or in a room: the board, with all else in a quiet panel
 * beside it.
 */
public final class PlayScreen implements Screen, GameScreen {
  private final Appearance appearance;
  private final Sheets sheets;
  private final TopBar bar;
  private final EventPresenter events;
  private final GameReplay replay;
  private final Successor successor;
  private final BorderPane view = Widgets.named(new BorderPane(), "play");
  private final BoardArea area;
  private final BorderPane middle;
  private final HBox body = Widgets.styled(new HBox(), "play-body");
  private final StatusLines status = new StatusLines(this::invite);
  private final StatusLines studyStatus = new StatusLines(this::invite);
  private final SidePanel side;
  private final Presence presence;
  private @Nullable StudyPanel study;
  private @Nullable OpenGame connection;
  private @Nullable GameView shown;

  private @Nullable Runnable back;
  private @Nullable Runnable invite;
  private long shownAt;
  private boolean handedOver;
  private Subscription sheetWatch = Subscription.EMPTY;
  private boolean online = true;
  private boolean clicked;

  /** What puts another play screen in the place of this one. */
  record Successor(Provider<PlayScreen> screens, ScreenHolder holder) {
    @Inject
    Successor {}
  }

  @Inject
  PlayScreen(
      Appearance appearance,
      Sheets sheets,
      TopBar bar,
      EventPresenter events,
      GameReplay replay,
      Successor successor) {
    this.successor = successor;
    this.appearance = appearance;
    this.sheets = sheets;
    this.bar = bar;
    this.events = events;
    this.replay = replay;
    this.area = new BoardArea(appearance, this::send);
    this.side = new SidePanel(appearance, this::send, status.view());
    this.presence = new Presence(this::send);

    this.middle = new BorderPane(area.view());
    HBox.setHgrow(middle, Priority.ALWAYS);
    middle.setMinSize(0, 0);
    middle.setPrefSize(0, 0);
    body.setMinHeight(0);
    body.heightProperty().subscribe(this::keepPanelNear);
    view.setCenter(body);
    view.setOnKeyPressed(this::pressed);
    // A button that was clicked would keep the focus, and the next Space would press it again.
    view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> clicked = true);
    view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::mendFocus));
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::pressing);
    bar.onMenuHidden(this::mendFocus);
  }

  /**
   * Sets the game to show, the way back unless that is to the picker, and for a game in a room what
   * shows its link.
   */
  public PlayScreen of(OpenGame game, @Nullable Runnable wayBack, @Nullable Runnable showLink) {
    connection = game;
    back = wayBack;
    view.setTop(bar.build(this::send, wayBack));
    invite = showLink;
    return this;
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public Optional<String> game() {
    return Optional.ofNullable(shown).map(game -> game.ref().game());
  }

  @Override
  public void enter() {
    sheetWatch = sheets.openProperty().subscribe(this::mendFocus);
    presence.follow((Stage) view.getScene().getWindow(), sheets, () -> shown);
    Objects.requireNonNull(connection).showOn(this);
  }

  /** A room keeps the version of the game that it began with. */
  @Override
  public void reload() {
    if (shown != null && shown.room() == null) {
      Objects.requireNonNull(connection).close();
      replay.reopen(shown.ref());
    }
  }

  /** A new screen takes the connection over, so a lesson or a study goes on as it stands. */
  @Override
  public void followLanguage() {
    OpenGame game = Objects.requireNonNull(connection);
    GameView last = Objects.requireNonNull(shown);
    long age = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - shownAt);
    PlayScreen next = successor.screens().get().of(game, back, invite);
    handedOver = true;
    successor.holder().show(next);
    if (next.shown == null) {
      next.show(last.withClock(last.clock().after(age)));
    }
    game.followLanguage();
  }

  @Override
  public void leave() {
    sheetWatch.unsubscribe();
    presence.stop();
    side.stop();
    area.stop();
    if (!handedOver) {
      Objects.requireNonNull(connection).close();
    }
  }

  @Override
  public void show(GameView next) {
    GameView before = shown;
    shown = next;
    shownAt = System.nanoTime();
    StudyView studied = next.study();
    bar.show(next, online);
    area.show(next, online);
    if (studied != null) {
      study = study != null ? study : new StudyPanel(appearance, this::send, studyStatus.view());
      study.show(next, studied, online);
      studyStatus.show(next, online);
    } else {
      side.show(next, online);
      status.show(next, online);
    }
    boolean switched = before == null || (studied == null) != (before.study() == null);
    if (switched) {
      StudyPanel panel = studied != null ? study : null;
      view.setId(panel != null ? "study" : "play");
      body.getChildren().setAll(middle, panel != null ? panel.view() : side.view());
      middle.setBottom(panel != null ? panel.graph() : null);
      middle.setLeft(panel != null ? panel.valueBar() : null);
      view.applyCss();
    }
    keepPanelNear();
    if (before == null
        || switched
        || !before.ref().equals(next.ref())
        || (before.board() == null) != (next.board() == null)) {
      takeFocus();
    } else {
      replaceLostFocus();
    }
    followInvitation(before, next);
  }

  @Override
  public void tell(Event event) {
    if (event instanceof Event.Online line) {
      online = line.online();
      Optional.ofNullable(shown).ifPresent(this::show);
    } else if (event instanceof Event.Sound sound
        && sound.cue() == Event.Cue.WIN
        && !appearance.reduceMotionProperty().get()) {
      area.celebrate();
    }
    GameView asked = shown;
    events.present(event, command -> sendAt(asked, command), bar::goBack);
  }

  private void send(Command command) {
    boolean timeless =
        command instanceof Command.Point
            || command instanceof Command.PointName
            || command instanceof Command.Hold
            || command instanceof Command.Away;
    sendAt(timeless ? null : shown, command);
  }

  private void sendAt(@Nullable GameView seen, Command command) {
    Objects.requireNonNull(connection).send(seen == null ? command : seen.at(command));
  }

  /** In a wide window the board and its panel stand together in the middle. */
  private void keepPanelNear() {
    middle.setMaxWidth(
        shown != null && shown.study() == null
            ? area.usefulWidth(body.getHeight())
            : Double.MAX_VALUE);
  }

  private void invite() {
    Optional.ofNullable(invite).ifPresent(Runnable::run);
  }

  /** The link comes up by itself in a room that waits, and goes once everybody is there. */
  private void followInvitation(@Nullable GameView before, GameView next) {
    if (before == null && isWaiting(next) && next.facts().seat() != null) {
      invite();
    } else if (before != null
        && isWaiting(before)
        && !isWaiting(next)
        && sheets.root().lookup("#invitation-link") != null) {
      sheets.close();
    }
  }

  private static boolean isWaiting(GameView game) {
    RoomView room = game.room();
    return room != null && room.waiting();
  }

  /** A button would take the arrows for itself, and so would a field that has no text to edit. */
  private void pressing(KeyEvent event) {
    clicked = false;
    boolean editing = event.getTarget() instanceof TextInputControl field && field.getLength() > 0;
    if (shown != null && shown.study() != null && event.getCode().isNavigationKey() && !editing) {
      Shortcuts.find(shown, event)
          .ifPresent(
              action -> {
                if (action.enabled()) {
                  send(action.command());
                }
                event.consume();
              });
    }
  }

  /** Acts on a key that the focused control had no use for. */
  private void pressed(KeyEvent event) {
    if (shown == null
        || (event.getTarget() instanceof TextInputControl
            && event.getCode().isLetterKey()
            && !event.isShortcutDown())) {
      return;
    }
    Optional<Action> action = Shortcuts.find(shown, event);
    boolean escapes = event.getCode() == KeyCode.ESCAPE && shown.room() == null;
    if (action.filter(Action::enabled).isPresent()) {
      send(action.get().command());
    } else if (escapes || (event.isShortcutDown() && event.getCode() == KeyCode.W)) {
      bar.goBack();
    } else if (event.getCode() == KeyCode.F1) {
      bar.showRules();
    } else if (action.isEmpty()) {
      return;
    }
    event.consume();
  }

  private void mendFocus() {
    Node owner = view.getScene() == null ? null : view.getScene().getFocusOwner();
    boolean inUse = owner instanceof MenuButton menu ? menu.isShowing() : area.showsKeypad();
    if (clicked && owner instanceof ButtonBase && !inUse && !side.awaitsNextGame()) {
      takeFocus();
    } else {
      replaceLostFocus();
    }
  }

  private void replaceLostFocus() {
    Scene scene = view.getScene();
    if (scene != null && !isUsable(scene.getFocusOwner())) {
      takeFocus();
    }
  }

  private void takeFocus() {
    if (!view.isDisabled()) {
      area.takeFocus();
    }
  }

  private static boolean isUsable(@Nullable Node node) {
    return node != null
        && node.getScene() != null
        && node.isVisible()
        && !node.isDisabled()
        && (node.getParent() == null || isUsable(node.getParent()));
  }
}
