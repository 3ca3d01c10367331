package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Saves;
import org.gridhall.app.view.Row;
import org.gridhall.core.Figure;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** The numbers beside the board. A puzzle's result comes first, and its best stands next to it. */
record Figures<S>(CurrentGame<S> current, Viewer<S> viewer) {
  /** Returns those of a position, which need not be the game's present one. */
  List<Row> of(Status shown) {
    List<Row> rows = new ArrayList<>(score(shown));
    shown.figures().forEach(figure -> rows.add(row(figure)));
    return rows;
  }

  List<Row> inPlay(Status shown) {
    GameSession<S> session = current.session();
    Seating seating = current.seating();
    List<Row> rows = new ArrayList<>(score(shown));
    if (current.game().about().ranksByMoves()) {
      rows.add(new Row(Text.of("play.moves"), number(current.table().played().size())));
    }
    if (viewer.isPlayer() && session.lesson().isEmpty() && !session.isDailyProblem()) {
      viewer.bestResults().row(seating).ifPresent(rows::add);
    }
    viewer
        .seat()
        .verdict()
        .target()
        .ifPresent(
            line ->
                rows.add(
                    new Row(Text.of("play.solversScore"), number(line.score().orElseThrow()))));
    long millis = current.table().clock().elapsed().toMillis();
    for (Figure figure : shown.figures()) {
      Row row = row(figure);
      rows.add(row);
      if (figure.hasRate() && shown.winner().isPresent() && millis > 0) {
        rows.add(
            new Row(
                Text.of("play.rate", row.label()),
                Text.of("play.decimal", figure.value() * 1000.0 / (double) millis)));
      }
    }
    // A hint's moves take no clicks, so they would flatter the player.
    Saves.clicks(session)
        .filter(clicks -> shown.isOver() && !session.helps().contains(Help.HINT))
        .ifPresent(
            clicks -> {
              rows.add(new Row(Text.of("play.clicks"), number(clicks.made())));
              rows.add(
                  new Row(
                      Text.of("play.efficiency"), Text.of("history.percent", clicks.efficiency())));
            });
    if (seating.isMatch()) {
      rows.add(
          new Row(Text.of("play.match", seating.target()), Text.of("play.round", seating.round())));
    }
    return rows;
  }

  private List<Row> score(Status shown) {
    return current.session().isSolo() && !shown.scores().isEmpty()
        ? List.of(new Row(Text.of("play.score"), number(shown.scores().get(0))))
        : List.of();
  }

  private Row row(Figure figure) {
    return new Row(Text.label(current.game(), figure.label()), number(figure.value()));
  }

  private static Text number(long value) {
    return Text.of("play.number", value);
  }
}
