package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.gridhall.app.menu.DailiesView;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.widgets.Widgets;

/** The last weeks' dailies, with a tick for each that is solved. Any of them can be played. */
public final class DailiesScreen extends Screen {
  private final Navigator navigator;
  private final GameStarter starter;

  private final GridPane days = Widgets.styled(new GridPane(), "days", "panel");

  @Inject
  DailiesScreen(Navigator navigator, GameStarter starter) {
    super("daily-list");
    this.navigator = navigator;
    this.starter = starter;
  }

  public static LocalDate today() {
    return LocalDate.now(ZoneId.systemDefault());
  }

  public DailiesScreen showing(DailiesView dailies) {
    List<Choice> games = dailies.games();
    for (int column = 0; column < games.size(); column++) {
      Label name = Widgets.text(games.get(column).label(), "field-label");
      GridPane.setHalignment(name, HPos.CENTER);
      days.add(name, column + 1, 0);
    }
    for (DailiesView.Day day : dailies.days()) {
      int row = days.getRowCount();
      Label label = Widgets.text(day.label());
      label.setMinWidth(Region.USE_PREF_SIZE);
      days.add(label, 0, row);
      IntStream.range(0, games.size())
          .forEach(
              column ->
                  days.add(
                      button(games.get(column).value(), day, day.entries().get(column)),
                      column + 1,
                      row));
    }
    days.setMaxWidth(Region.USE_PREF_SIZE);
    days.setMinWidth(Region.USE_PREF_SIZE);
    ScrollPane scroller = Widgets.scrolling(Widgets.styled(new StackPane(days), "picker-content"));
    // Each added puzzle is one more column.
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
    view.setCenter(scroller);
    view.setTop(
        Widgets.topBar(
            Widgets.back(navigator::showPicker),
            Widgets.text(Text.of("window.dailies"), Styles.TITLE_4, "game-name"),
            Widgets.withId(Widgets.text(dailies.streak(), Styles.TEXT_MUTED), "streak")));
    onKey(KeyCode.ESCAPE, navigator::showPicker);
    return this;
  }

  @Override
  protected void enter() {
    days.getChildren().stream()
        .filter(Button.class::isInstance)
        .findFirst()
        .ifPresent(Node::requestFocus);
  }

  @Override
  protected void reload() {
    navigator.showDailies();
  }

  private Node button(String game, DailiesView.Day day, DailiesView.Entry entry) {
    Button button =
        Widgets.wide(
            Widgets.button(
                Text.EMPTY,
                "daily-" + game + "-" + day.date(),
                () -> starter.startDaily(game, LocalDate.parse(day.date()))));
    // The stylesheet draws the sign: hundreds of font icons would take a second to style.
    button.setGraphic(Widgets.styled(new Region(), "sign"));
    button.setAccessibleText(entry.spoken().words());
    return Widgets.styled(button, entry.solved() ? Styles.SUCCESS : "open");
  }
}
