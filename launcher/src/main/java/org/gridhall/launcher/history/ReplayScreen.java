package org.gridhall.launcher.history;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.gridhall.core.Game;
import org.gridhall.core.Status;
import org.gridhall.engine.session.Change;
import org.gridhall.engine.session.Help;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.session.Session;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.session.Viewpoint;
import org.gridhall.engine.table.Step;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.board.BoardView;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.screen.Surroundings;
import org.gridhall.launcher.transfer.Exporter;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.launcher.widgets.Words;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** A game to step through, move by move, with a way to play on from any point of it. */
public final class ReplayScreen<S> implements Screen {
  private final Session<S> session;
  private final Table<S> table;
  private final Viewpoint<S> viewpoint;
  private final Surroundings hall;
  private final BoardView<S> board;
  private final Slider slider;
  private final ListView<Integer> moves;
  private final Label progress = Widgets.named(Widgets.text("", "headline"), "replay-progress");
  private final Label standing = Widgets.text("", Styles.TEXT_MUTED);
  private final Button playOn;
  private final BorderPane view = Widgets.named(new BorderPane(), "replay");

  public ReplayScreen(Sitting<S> sitting, Surroundings hall) {
    this.hall = hall;
    this.table = sitting.table();
    this.session = new Session<>(sitting, hall.scheduler());
    Game<S> game = table.game();
    this.viewpoint = new Viewpoint<>(session, List.of(), hall.habits().preferences(game));
    viewpoint.watchFrom(sitting.seating().personSeats().stream().findFirst().orElse(0));
    this.board = new BoardView<>(viewpoint, hall.appearance());
    board.setFocusTraversable(false);
    int length = table.record().size();
    this.slider = Widgets.named(new Slider(0, length, table.played().size()), "replay-slider");
    slider.setAccessibleText(Words.of("play.moves"));
    slider.valueProperty().subscribe(() -> goTo((int) Math.round(slider.getValue())));
    this.moves =
        Widgets.styled(
            Widgets.list(IntStream.rangeClosed(0, length).boxed().toList(), this::describe),
            "steps");
    moves
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe((old, chosen) -> goTo(chosen == null ? table.played().size() : chosen));
    VBox.setVgrow(moves, Priority.ALWAYS);
    this.playOn = Widgets.wide(Widgets.button("replay.playOn", this::playOn));
    HBox steps =
        new HBox(
            8,
            Widgets.wide(
                Widgets.button("replay.back", MaterialDesignC.CHEVRON_LEFT, () -> step(-1))),
            Widgets.wide(
                Widgets.button("replay.next", MaterialDesignC.CHEVRON_RIGHT, () -> step(1))));
    view.setTop(
        Widgets.topBar(
            Widgets.back(hall.navigator()::showPicker),
            Widgets.styled(new Label(game.about().name()), Styles.TITLE_4, "game-name"),
            Widgets.styled(new Label(sitting.title()), Styles.TEXT_MUTED),
            Widgets.spring(),
            Widgets.menu(
                "play.more",
                MaterialDesignD.DOTS_VERTICAL,
                new Exporter<>(viewpoint, hall)::items)));
    view.setCenter(board);
    view.setRight(
        Widgets.styled(new VBox(progress, standing, moves, slider, steps, playOn), "side"));
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void enter() {
    viewpoint.onChange(this::update);
    update(new Change.Jumped());
    moves.requestFocus();
  }

  @Override
  public void leave() {
    board.stop();
    viewpoint.close();
    session.close();
  }

  private void pressed(KeyEvent event) {
    switch (event.getCode()) {
      case LEFT, UP -> step(-1);
      case RIGHT, DOWN -> step(1);
      case HOME -> goTo(0);
      case END -> goTo(table.record().size());
      case ESCAPE -> hall.navigator().showStatistics(table.game());
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void step(int by) {
    goTo(table.played().size() + by);
  }

  private void goTo(int played) {
    if (played != table.played().size() && played >= 0 && played <= table.record().size()) {
      session.browse(played);
    }
  }

  private void update(Change change) {
    board.update(change);
    int played = table.played().size();
    progress.setText(Words.of("replay.progress", played, table.record().size()));
    Status here = table.game().rules().status(table.visible());
    List<String> lines = new ArrayList<>();
    for (int seat = 0; seat < session.seating().players().size(); seat++) {
      String name = session.seating().players().get(seat).name();
      lines.add(
          here.scores().isEmpty()
              ? name
              : name + ": " + Words.of("number", here.scores().get(seat)));
    }
    lines.add(played == table.record().size() ? table.status().reason() : "");
    standing.setText(String.join("\n", lines));
    playOn.setDisable(here.isOver());
    if (!slider.isValueChanging()) {
      slider.setValue(played);
    }
    if (moves.getSelectionModel().getSelectedIndex() != played) {
      moves.getSelectionModel().select(played);
      moves.scrollTo(Math.max(0, played - 4));
    }
  }

  private String describe(int played) {
    if (played == 0) {
      return Words.of("replay.start");
    }
    Step step = table.record().get(played - 1);
    List<String> sides = table.game().about().seats();
    return Words.of(
        "replay.step",
        played,
        step.text(),
        sides.size() > 1 ? sides.get(step.seat()) : Words.clock(Duration.ofMillis(step.millis())));
  }

  private void playOn() {
    Sitting<S> fresh =
        new Sitting<>(table.copy(hall.clocks().get()), Seating.of(session.seating().players()));
    hall.navigator().play(fresh.mark(Help.IMPORTED));
  }
}
