package org.gridhall.launcher.study;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.StudyView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.actions.NoticeText;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;

/** What is said of the move on show, of the problem, or of the position that is being set up. */
final class VerdictCard {
  private static final PseudoClass ROOMY = PseudoClass.getPseudoClass("roomy");

  private final Label verdict =
      Widgets.withId(Widgets.text(Text.EMPTY, "headline"), "study-headline");
  private final NoticeText reason;
  private final ActionButtons buttons;
  private final ScrollPane words;
  private final VBox view;

  VerdictCard(Appearance appearance, Consumer<Command> commands) {
    reason = new NoticeText("study-notice", appearance, commands);
    words = Widgets.scrolling(Widgets.styled(new VBox(verdict, reason.view()), "lines"));
    buttons =
        new ActionButtons(
            Action.Group.PANEL,
            Widgets.styled(new FlowPane(), "button-row"),
            commands,
            Styles.SMALL);
    VBox.setVgrow(words, Priority.ALWAYS);
    view = Widgets.styled(new VBox(words, buttons.view()), "verdict-card");
    VBox.setVgrow(view, Priority.ALWAYS);
  }

  Node view() {
    return view;
  }

  void show(GameView game, StudyView study) {
    Widgets.showText(verdict, game.headline());
    verdict.setGraphic(Optional.ofNullable(study.verdict()).map(VerdictSigns::of).orElse(null));
    if (reason.show(game.notice())) {
      words.setVvalue(0);
    }
    view.pseudoClassStateChanged(Styles.STATE_DANGER, game.notice().kind() == Notice.Kind.MISTAKE);
    buttons.show(game.actions());
    // A puzzle's reasons are long, and its move list says little.
    view.pseudoClassStateChanged(ROOMY, game.players().size() == 1);
  }
}
