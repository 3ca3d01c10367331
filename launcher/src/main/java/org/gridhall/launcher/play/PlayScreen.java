package org.gridhall.launcher.play;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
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
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.screen.WindowConnection;
import org.gridhall.launcher.study.StudyPanel;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * A game in play or under study, here or in a room: the board, with all else in a quiet panel
 * beside it.
 */
public final class PlayScreen extends Screen implements GameScreen {
  private final Appearance appearance;
  private final Dialogs dialogs;
  private final TopBar bar;
  private final EventPresenter events;
  private final GameReloader reloader;
  private final Successor successor;

  private final BoardArea area;
  private final BorderPane middle;
  private final HBox body = Widgets.styled(new HBox(), "play-body");
  private final StatusLines status = new StatusLines(this::invite);
  private final StatusLines studyStatus = new StatusLines(this::invite);
  private final SidePanel side;
  private final BoardFocus focus;
  private final AwayReporter away;
  private @Nullable StudyPanel study;
  private @Nullable WindowConnection connection;
  private @Nullable GameView shown;

  private @Nullable Runnable back;
  private @Nullable Runnable invite;
  private long shownAt;
  private boolean handedOver;
  private Subscription dialogWatch = Subscription.EMPTY;
  private boolean online = true;

  /** What puts another play screen in the place of this one. */
  record Successor(Provider<PlayScreen> screens, ScreenHolder holder) {
    @Inject
    Successor {}
  }

  @Inject
  PlayScreen(
      Appearance appearance,
      Dialogs dialogs,
      TopBar bar,
      EventPresenter events,
      GameReloader reloader,
      Successor successor) {
    super("play");
    this.successor = successor;
    this.appearance = appearance;
    this.dialogs = dialogs;
    this.bar = bar;
    this.events = events;
    this.reloader = reloader;
    this.area = new BoardArea(appearance, this::send);
    this.side = new SidePanel(appearance, this::send, status.view());
    this.focus = new BoardFocus(view, area, side);
    this.away = new AwayReporter(this::send);

    this.middle = new BorderPane(area.view());
    HBox.setHgrow(middle, Priority.ALWAYS);
    middle.setMinSize(0, 0);
    middle.setPrefSize(0, 0);
    body.setMinHeight(0);
    body.heightProperty().subscribe(this::keepPanelNear);
    view.setCenter(body);
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::stepThroughStudy);
    view.setOnKeyPressed(this::runShortcut);
    bar.onMenuHidden(focus::takeBack);
  }

  /**
   * Sets the game to show, the way back unless that is to the picker, and for a game in a room what
   * shows its link.
   */
  public PlayScreen showing(
      WindowConnection game, @Nullable Runnable wayBack, @Nullable Runnable showLink) {
    connection = game;
    back = wayBack;
    view.setTop(bar.build(this::send, wayBack));
    invite = showLink;
    return this;
  }

  @Override
  protected Optional<String> game() {
    return Optional.ofNullable(shown).map(game -> game.ref().game());
  }

  @Override
  protected void enter() {
    dialogWatch = dialogs.openProperty().subscribe(focus::takeBack);
    away.follow((Stage) view.getScene().getWindow(), dialogs, () -> shown);
    connection().showOn(this);
  }

  /** A room keeps the version of the game that it began with. */
  @Override
  protected void reload() {
    if (shown != null && shown.room() == null) {
      connection().close();
      reloader.reopen(shown.ref());
    }
  }

  /** A new screen takes the connection over, so a lesson or a study goes on as it stands. */
  @Override
  protected void followLanguage() {
    WindowConnection game = connection();
    GameView last = Objects.requireNonNull(shown);
    long age = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - shownAt);
    PlayScreen next = successor.screens().get().showing(game, back, invite);
    handedOver = true;
    successor.holder().show(next);
    if (next.shown == null) {
      next.show(last.withClock(last.clock().after(age)));
    }
    game.followLanguage();
  }

  @Override
  protected void leave() {
    dialogWatch.unsubscribe();
    away.stop();
    side.stop();
    area.stop();
    if (!handedOver) {
      connection().close();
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
    StudyPanel panel = null;
    if (studied != null) {
      panel = studyPanel();
      panel.show(next, studied, online);
      studyStatus.show(next, online);
    } else {
      side.show(next, online);
      status.show(next, online);
    }
    boolean switched = before == null || (studied == null) != (before.study() == null);
    if (switched) {
      layOut(panel);
    }
    keepPanelNear();
    if (before == null
        || switched
        || !before.ref().equals(next.ref())
        || (before.board() == null) != (next.board() == null)) {
      focus.take();
    } else {
      focus.takeIfLost();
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

  /** Most games are never studied, so the panel is made when it is first needed. */
  private StudyPanel studyPanel() {
    if (study == null) {
      study = new StudyPanel(appearance, this::send, studyStatus.view());
    }
    return study;
  }

  /** Puts the study's panels around the board, or without them the panel of a game in play. */
  private void layOut(@Nullable StudyPanel panel) {
    view.setId(panel != null ? "study" : "play");
    body.getChildren().setAll(middle, panel != null ? panel.view() : side.view());
    middle.setBottom(panel != null ? panel.graph() : null);
    middle.setLeft(panel != null ? panel.valueBar() : null);
    view.applyCss();
  }

  /** Every gesture and button of this screen comes here, on its way to the game. */
  private void send(Command command) {
    boolean validInAnyPosition =
        command instanceof Command.Point
            || command instanceof Command.PointName
            || command instanceof Command.Hold
            || command instanceof Command.Away;
    sendAt(validInAnyPosition ? null : shown, command);
  }

  /**
   * A command names the view that the player saw, so that the game can refuse it if it has moved
   * on.
   */
  private void sendAt(@Nullable GameView seen, Command command) {
    connection().send(seen == null ? command : seen.at(command));
  }

  private WindowConnection connection() {
    return Objects.requireNonNull(connection);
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
        && dialogs.root().lookup("#invitation-link") != null) {
      dialogs.close();
    }
  }

  private static boolean isWaiting(GameView game) {
    RoomView room = game.room();
    return room != null && room.waiting();
  }

  /** A button would take the arrows for itself, and so would a field that has no text to edit. */
  private void stepThroughStudy(KeyEvent event) {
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
  private void runShortcut(KeyEvent event) {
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
}
