package org.gridhall.app.study;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Saves;
import org.gridhall.core.About;
import org.gridhall.core.Level;
import org.gridhall.engine.share.CentreDeal;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** The games that the study board leads on to. */
record NewGames<S>(StudyContext<S> context) {
  /** Plays on from a table's position: alone, or as the side to move against the computer. */
  void play(Table<S> table) {
    About about = context.game().about();
    List<Player> last =
        context
            .profile()
            .flatMap(own -> own.settings().join().of(about.id()).seating(about.seats().size()))
            .map(Seating::players)
            .orElse(List.of());
    Level level =
        last.stream()
            .flatMap(player -> Stream.ofNullable(player.level()))
            .findFirst()
            .orElse(Level.HARD);
    int mover = table.status().toMove().orElse(0);
    Player person =
        last.stream()
            .filter(player -> !player.isComputer() && !about.seats().contains(player.name()))
            .findFirst()
            .orElse(Player.person(about.seats().get(mover)));
    play(
        table,
        IntStream.range(0, about.seats().size())
            .mapToObj(seat -> seat == mover ? person : Player.computer(level))
            .toList());
  }

  void play(Table<S> table, List<Player> players) {
    context.switchTo(new GameSession<>(table, Seating.of(players)).mark(Help.IMPORTED));
  }

  /** Opens a study of a position, which is stored at once, since it took work to enter. */
  void study(Start<S> start) {
    GameSession<S> study =
        new GameSession<>(new Table<>(CentreDeal.of(start)), Seating.people(start.game().about()))
            .mark(Help.IMPORTED)
            .openFor(Purpose.STUDY);
    context
        .profile()
        .ifPresent(
            own ->
                own.study(study.gameId(), study.studyId()).write(Saves.of(study, Instant.now())));
    context.switchTo(study);
  }

  Text playLabel() {
    return Text.of(context.session().isSolo() ? "study.playAlone" : "study.playComputer");
  }
}
