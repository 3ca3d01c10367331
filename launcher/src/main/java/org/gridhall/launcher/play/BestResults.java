package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** A puzzle's best results with the present options. */
final class BestResults {
  private final GridPane places =
      Widgets.withId(Widgets.styled(new GridPane(), "places"), "best-results");
  private final VBox view =
      Widgets.styled(
          new VBox(Widgets.text(Text.of("window.play.best"), "field-label"), places), "best");
  private List<GameView.Place> shown = List.of();

  BestResults() {
    Widgets.show(view, false);
  }

  Node view() {
    return view;
  }

  void show(List<GameView.Place> ranking) {
    if (ranking.equals(shown)) {
      return;
    }
    shown = ranking;
    places.getChildren().clear();
    for (int index = 0; index < ranking.size(); index++) {
      GameView.Place place = ranking.get(index);
      Label when =
          Widgets.text(
              place.present() ? Text.of("window.play.thisGame") : place.date(),
              place.present() ? Styles.TEXT_BOLD : "caption");
      GridPane.setHgrow(when, Priority.ALWAYS);
      GridPane.setHalignment(when, HPos.RIGHT);
      places.addRow(
          index,
          Widgets.text(Text.of("history.place", index + 1), "caption"),
          Widgets.text(place.value(), Styles.TEXT_BOLD),
          when);
    }
    Widgets.show(view, !ranking.isEmpty());
  }
}
