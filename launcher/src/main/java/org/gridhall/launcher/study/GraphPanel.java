package org.gridhall.launcher.study;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.ReviewView;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The strip below the board: the graph, and how far the judging has come. */
final class GraphPanel {
  private final StandingGraph graph;
  private final Label caption =
      Widgets.withId(Widgets.styled(new Label(), "caption"), "review-caption");
  private final Label work = Widgets.withId(Widgets.styled(new Label(), "caption"), "review-work");
  private final ActionButtons buttons;
  private final VBox view;

  GraphPanel(Consumer<Command> commands) {
    graph = new StandingGraph(moves -> commands.accept(new Command.GoTo(moves)));
    buttons =
        new ActionButtons(Action.Group.REVIEW, new HBox(4), commands, Styles.FLAT, Styles.SMALL);
    caption.setWrapText(true);
    caption.setMinHeight(Region.USE_PREF_SIZE);
    work.setMinWidth(Region.USE_PREF_SIZE);
    buttons.view().setMinWidth(Region.USE_PREF_SIZE);
    HBox line =
        Widgets.styled(new HBox(caption, Widgets.spacer(), work, buttons.view()), "graph-line");
    view = Widgets.styled(new VBox(line, graph), "graph-panel");
  }

  Node view() {
    return view;
  }

  void show(@Nullable ReviewView review, List<Action> actions) {
    Widgets.show(view, review != null);
    if (review == null) {
      return;
    }
    graph.show(review);
    caption.setText(review.legend().words());
    work.setText(review.progress().words());
    buttons.show(actions);
  }
}
