package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.RoomView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** What there is to say about the connection, the room and the disk, in play and in a study. */
final class StatusLines {
  private final Label offline = Widgets.withId(Widgets.text(Text.EMPTY, "notice"), "offline");
  private final Label room = Widgets.withId(Widgets.text(Text.EMPTY, "caption"), "presence");
  private final Label warning = Widgets.withId(Widgets.text(Text.EMPTY, "notice"), "warning");
  private final Button invite;
  private final VBox view;

  StatusLines(Runnable showLink) {
    invite = Widgets.wide(Widgets.button("window.friend.invite", showLink));
    Stream.of(offline, warning)
        .forEach(label -> label.pseudoClassStateChanged(Styles.STATE_DANGER, true));
    view = Widgets.styled(new VBox(offline, warning, room, invite), "news");
  }

  Node view() {
    return view;
  }

  void show(GameView game, boolean online) {
    RoomView present = online ? game.room() : null;
    Widgets.showText(offline, online ? Text.EMPTY : Text.of("window.play.offline"));
    Widgets.showText(warning, game.warning());
    Widgets.showText(room, present == null ? Text.EMPTY : Text.joined("\n", present.lines()));
    Widgets.show(invite, present != null && present.waiting());
    Widgets.show(view, view.getChildren().stream().anyMatch(Node::isVisible));
  }
}
