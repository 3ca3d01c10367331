package org.gridhall.launcher.study;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.app.view.StudyView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;

/** What stands beside and below the study board. */
public final class StudyPanel {
  private final Label place =
      Widgets.withId(Widgets.styled(new Label(), "field-label"), "study-place");
  private final Label scores = Widgets.styled(new Label(), "caption");
  private final Label names = Widgets.withId(Widgets.text(Text.EMPTY, "caption"), "study-players");
  private final EnginePanel engine;
  private final TilePalette palette;
  private final MoveList moves;
  private final CollectionPanel collection;
  private final VerdictCard card;
  private final MoveField field;
  private final GraphPanel graph;
  private final ValueBar bar;
  private final List<ActionButtons> buttons;
  private final VBox view;

  /** Takes what stands above the buttons, to tell of the room and the disk. */
  public StudyPanel(Appearance appearance, Consumer<Command> commands, Node status) {
    engine = new EnginePanel(commands);
    palette = new TilePalette(appearance, commands);
    moves = new MoveList(commands);
    collection = new CollectionPanel(commands);
    card = new VerdictCard(appearance, commands);
    field = new MoveField(commands);
    graph = new GraphPanel(commands);
    bar = new ValueBar(appearance);
    ActionButtons verbs =
        new ActionButtons(
            Action.Group.MOVES, Widgets.styled(new FlowPane(), "button-row"), commands);
    ActionButtons steps = ActionButtons.steps(commands);
    ActionButtons tools =
        new ActionButtons(Action.Group.TOOLS, Widgets.styled(new VBox(), "tools"), commands);
    buttons = List.of(verbs, steps, tools);
    place.setMinWidth(Region.USE_PREF_SIZE);
    HBox heading = Widgets.styled(new HBox(place, Widgets.spacer(), scores), "row");
    view =
        Widgets.styled(
            new VBox(
                heading,
                names,
                engine.view(),
                palette.view(),
                verbs.view(),
                card.view(),
                moves.view(),
                collection.view(),
                status,
                field.view(),
                steps.view(),
                tools.view()),
            "side",
            "broad");
  }

  public Node view() {
    return view;
  }

  /** Returns the strip that belongs below the board. */
  public Node graph() {
    return graph.view();
  }

  /** Returns what belongs to the left of the board. */
  public Node valueBar() {
    return bar.view();
  }

  public void show(GameView game, StudyView study, boolean online) {
    place.setText(study.place().words());
    scores.setText(
        Text.joined(
                " · ",
                game.players().stream()
                    .map(player -> score(player, game.players().size() == 1))
                    .toList())
            .words());
    // Among a file's many games, the players are what tells one from the next.
    Widgets.showText(
        names,
        study.collection() == null
            ? Text.EMPTY
            : Text.joined(" – ", game.players().stream().map(PlayerView::name).toList()));
    engine.show(study.engine(), game.actions());
    palette.show(study.palette(), game.actions());
    moves.show(game.list());
    moves.view().setVisible(study.palette().isEmpty());
    collection.show(study.collection());
    card.show(game, study);
    field.show(game);
    graph.show(study.review(), game.actions());
    bar.show(study.engine(), game.players());
    for (ActionButtons group : buttons) {
      group.show(game.actions());
      group.view().setDisable(!online);
    }
  }

  private static Text score(PlayerView player, boolean solo) {
    Integer score = player.score();
    if (score == null) {
      return Text.EMPTY;
    }
    return solo
        ? Text.of("window.study.score", score)
        : Text.of("window.study.sideScore", player.side(), score);
  }
}
