package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.Notice;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.actions.NoticeText;
import org.gridhall.launcher.study.MoveField;
import org.gridhall.launcher.study.MoveList;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Delay;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Everything beside the board: how the game stands, what there is to say, and what can be done. */
final class SidePanel {
  /** A key that was meant for the board as the game ended must not start the next one. */
  private static final Duration BEFORE_FOCUS_MOVES = Duration.ofMillis(700);

  private final Scoreboard scoreboard;
  private final MoveList moves;
  private final MoveField field;
  private final ActionButtons steps;
  private final Label headline = label("headline", "headline");
  private final NoticeText sentence;
  private final VBox notice;
  private final BestResults best = new BestResults();
  private final Label certainty = label("certainty", "caption");
  private final Label standing = label("standing", "standing");

  private final ActionButtons answers;
  private final ActionButtons verbs;
  private final ActionButtons tools;
  private final Delay focusDelay = new Delay();
  private final VBox view;
  private @Nullable GameView shown;

  SidePanel(Appearance appearance, Consumer<Command> commands, Node status) {
    scoreboard = new Scoreboard(appearance, commands);
    moves = new MoveList(commands);
    field = new MoveField(commands);
    steps = ActionButtons.steps(commands);
    answers = new ActionButtons(Action.Group.PANEL, Widgets.styled(new VBox(), "news"), commands);
    verbs =
        new ActionButtons(
            Action.Group.MOVES, Widgets.styled(new FlowPane(), "button-row", "actions"), commands);
    tools = new ActionButtons(Action.Group.TOOLS, Widgets.styled(new VBox(), "tools"), commands);

    sentence = new NoticeText("notice", appearance, commands);
    notice = Widgets.styled(new VBox(sentence.view(), certainty), "notice");
    VBox news =
        Widgets.styled(new VBox(headline, standing, notice, answers.view(), status), "news");
    // Room for a short notice is kept free, so that what lies below does not jump as it comes.
    Region space = Widgets.styled(new Region(), "news-room");
    VBox upper =
        new VBox(
            scoreboard.view(),
            tools.view(),
            verbs.view(),
            new StackPane(space, news),
            best.view(),
            moves.view());
    upper.setMinHeight(Region.USE_PREF_SIZE);
    ScrollPane scroller = Widgets.scrolling(Widgets.styled(upper, "side-upper"));
    scroller.setFitToHeight(true);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    view = Widgets.styled(new VBox(scroller, field.view(), steps.view()), "side");
  }

  Node view() {
    return view;
  }

  boolean awaitsNextGame() {
    return shown != null
        && shown.facts().over()
        && answers.primary().filter(Node::isFocused).isPresent();
  }

  void show(GameView game, boolean online) {
    GameView before = shown;
    shown = game;
    scoreboard.show(game, online);
    boolean listed = game.players().size() > 1;
    Widgets.show(moves.view(), listed);
    moves.show(listed ? game.list() : MoveListView.NONE);
    field.show(game);

    Widgets.showText(headline, game.headline());
    headline.pseudoClassStateChanged(Styles.STATE_SUCCESS, game.won());
    if (before == null || !before.notice().equals(game.notice())) {
      showNotice(game.notice());
    }
    notice.pseudoClassStateChanged(Styles.STATE_SUCCESS, game.won());
    showStanding(game);
    best.show(game.ranking());
    for (ActionButtons group : List.of(answers, verbs, steps, tools)) {
      group.show(game.actions());
      group.view().setDisable(!online);
    }
    if (!game.facts().over()) {
      focusDelay.cancel();
    } else if (before == null || !before.facts().over()) {
      focusDelay.start(BEFORE_FOCUS_MOVES, this::focusNextStep);
    }
  }

  void stop() {
    focusDelay.cancel();
    scoreboard.stop();
  }

  private void showNotice(Notice next) {
    sentence.show(next);
    Widgets.show(notice, !next.text().isEmpty());
    notice.pseudoClassStateChanged(Styles.STATE_WARNING, next.kind() == Notice.Kind.HINT);
    notice.pseudoClassStateChanged(Styles.STATE_DANGER, next.kind() == Notice.Kind.MISTAKE);
    Widgets.showText(certainty, next.caption());
    Boolean certain = next.certain();
    certainty.setGraphic(
        certain == null
            ? null
            : new FontIcon(
                certain
                    ? MaterialDesignC.CHECK_CIRCLE_OUTLINE
                    : MaterialDesignH.HELP_CIRCLE_OUTLINE));
  }

  private void showStanding(GameView game) {
    Widgets.showText(standing, game.standing());
    if (game.record() != (standing.getGraphic() != null)) {
      standing.setGraphic(game.record() ? new FontIcon(MaterialDesignT.TROPHY) : null);
      standing.pseudoClassStateChanged(Styles.STATE_WARNING, game.record());
    }
  }

  /** A menu that was opened meanwhile would close if it lost the focus. */
  private void focusNextStep() {
    Scene scene = view.getScene();
    if (scene != null && !(scene.getFocusOwner() instanceof MenuButton menu && menu.isShowing())) {
      answers.primary().ifPresent(Node::requestFocus);
    }
  }

  private static Label label(String id, String style) {
    return Widgets.withId(Widgets.text(Text.EMPTY, style), id);
  }
}
