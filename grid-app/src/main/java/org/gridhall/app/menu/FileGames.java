package org.gridhall.app.menu;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** Decides what a game from a file is opened for. */
final class FileGames {
  private FileGames() {}

  /**
   * Returns a game to be played on, or else one to be looked at. That one has an id that follows
   * from what the file says, so that its study is found when the file is opened again.
   */
  static GameSession<?> prepare(GameSession<?> session, boolean amongOthers) {
    Purpose purpose = purposeOf(session, amongOthers);
    return purpose == Purpose.PLAY ? session : session.withId(idOf(session)).openFor(purpose);
  }

  private static Purpose purposeOf(GameSession<?> session, boolean amongOthers) {
    Table<?> table = session.table();
    if (session.isForStudy()) {
      return session.purpose();
    }
    boolean finished = table.status().isOver() && !session.isUnfinished();

    if (session.original().isPresent() || session.isSolo()) {
      return finished ? Purpose.REVIEW : Purpose.PLAY;
    }
    GameRecord record = table.record();
    boolean annotated =
        !record.comment().isEmpty()
            || record.mainLine().stream().anyMatch(move -> !move.annotation().isEmpty());
    boolean bare = record.tags().isEmpty() && !annotated && !amongOthers;
    if (!bare && isSetUp(table) && !wasPlayedByPeople(session)) {
      return Purpose.PROBLEM;
    }
    return finished || annotated || amongOthers ? Purpose.REVIEW : Purpose.PLAY;
  }

  private static <S> boolean isSetUp(Table<S> table) {
    Start<S> start = table.start();
    return table.game().about().seats().size() == 2
        && !table.hasSecrets()
        && !table.game().rules().status(start.state()).isOver()
        && Faults.get(
            () ->
                !Start.deal(table.game(), start.choices().texts(), start.seed())
                    .state()
                    .equals(start.state()),
            undealable -> true);
  }

  /** A game may begin from a drawn opening. A problem has no names but those of the sides. */
  private static boolean wasPlayedByPeople(GameSession<?> session) {
    List<String> sides = session.table().game().about().seats();
    return !session.table().played().isEmpty()
        && session.seating().players().stream().map(Player::name).noneMatch(sides::contains);
  }

  private static String idOf(GameSession<?> session) {
    SavedGame saved = Saves.of(session, Instant.EPOCH);
    return GameSession.idFrom(
        Stream.of(
                saved.game(),
                unusualOptions(session),
                saved.start(),
                saved.fingerprint(),
                saved.moves(),
                saved.ending(),
                saved.players(),
                saved.title(),
                saved.notes())
            .map(String::valueOf)
            .collect(Collectors.joining("\n")));
  }

  /** Leaves out the defaults, so that the id stays when the game gains an option. */
  private static Map<String, String> unusualOptions(GameSession<?> session) {
    Table<?> table = session.table();
    Map<String, String> options = new TreeMap<>(table.start().choices().texts());
    options.entrySet().removeAll(table.game().options().resolve(Map.of()).texts().entrySet());
    return options;
  }
}
