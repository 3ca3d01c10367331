package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.app.view.Row;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The players with their scores and clocks, and a tile for the time and for each figure. */
final class Scoreboard {

  private final Appearance appearance;
  private final ClockLabel clock = new ClockLabel("clock");
  private final ActionButtons beside;

  private final List<PlayerRow> players = new ArrayList<>();
  private final VBox seats = Widgets.styled(new VBox(), "scoreboard");
  private final GridPane tiles =
      Widgets.withId(Widgets.styled(new GridPane(), "gauges"), "figures");
  private final List<Label> values = new ArrayList<>();
  private final VBox view = Widgets.styled(new VBox(seats, tiles), "scoreboard");
  private @Nullable Layout layout;

  /** The time stands beside the best, unless a score does. */
  private record Layout(
      List<Text> labels, boolean solo, boolean showsTime, boolean timeSharesItsRow) {}

  Scoreboard(Appearance appearance, Consumer<Command> commands) {
    this.appearance = appearance;
    this.beside =
        new ActionButtons(
            Action.Group.CLOCK, new HBox(), commands, Styles.FLAT, Styles.SMALL, "quiet");

    ColumnConstraints half = new ColumnConstraints();
    half.setPercentWidth(50);
    tiles.getColumnConstraints().addAll(half, half);
  }

  Node view() {
    return view;
  }

  void show(GameView game, boolean online) {
    clock.show(game.clock(), online);
    beside.show(game.actions());
    beside.view().setDisable(!online);
    showPlayers(game, online);
    boolean solo = game.players().size() == 1;
    Layout wanted =
        new Layout(
            game.figures().stream().map(Row::label).toList(),
            solo,
            game.clock().timed() || beside.view().isVisible(),
            game.facts().scores().isEmpty());
    if (!wanted.equals(layout)) {
      layOut(wanted);
    }
    IntStream.range(0, values.size())
        .forEach(index -> values.get(index).setText(game.figures().get(index).value().words()));
    tiles.pseudoClassStateChanged(Styles.STATE_SUCCESS, solo && game.won());
  }

  void stop() {
    clock.stop();
    players.forEach(PlayerRow::stop);
  }

  private void showPlayers(GameView game, boolean online) {
    List<PlayerView> all = game.players().size() > 1 ? game.players() : List.of();
    if (players.size() != all.size()) {
      players.forEach(PlayerRow::stop);
      players.clear();
      IntStream.range(0, all.size()).forEach(seat -> players.add(new PlayerRow(seat, appearance)));
      seats.getChildren().setAll(players.stream().map(PlayerRow::view).toList());
    }
    List<ClockView.Seat> clocks = game.clock().seats();
    IntStream.range(0, all.size())
        .forEach(
            seat ->
                players
                    .get(seat)
                    .show(
                        all.get(seat),
                        seat < clocks.size() ? clocks.get(seat).countdown() : null,
                        online));
    Widgets.show(seats, !all.isEmpty());
  }

  private void layOut(Layout wanted) {
    layout = wanted;
    values.clear();
    tiles.getChildren().clear();
    List<Node> all = new ArrayList<>();
    if (wanted.showsTime) {
      all.add(tile(Text.of("window.play.time"), clock.view(), beside.view(), wanted.solo));
    }
    for (Text label : wanted.labels) {
      Label value = Widgets.styled(new Label(), "value");
      value.setMinWidth(Region.USE_PREF_SIZE);
      values.add(value);
      all.add(tile(label, value, new Region(), wanted.solo));
    }
    int half = 0;
    for (int index = 0; index < all.size(); index++) {
      boolean whole =
          !wanted.solo
              || (index == 0 && wanted.showsTime && !wanted.timeSharesItsRow)
              || (index == all.size() - 1 && half % 2 == 0);
      tiles.add(all.get(index), half % 2, half / 2, whole ? 2 : 1, 1);
      half += whole ? 2 : 1;
    }
    Widgets.show(tiles, !all.isEmpty());
  }

  /** Beside players, who matter more, a figure has only a line. */
  private static Node tile(Text label, Node value, Node buttons, boolean large) {
    Label caption = Widgets.text(label, "caption");
    return large
        ? Widgets.styled(new VBox(new HBox(caption, Widgets.spacer(), buttons), value), "gauge")
        : Widgets.styled(new HBox(caption, Widgets.spacer(), value, buttons), "gauge", "minor");
  }
}
