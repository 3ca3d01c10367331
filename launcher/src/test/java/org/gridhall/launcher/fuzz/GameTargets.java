package org.gridhall.launcher.fuzz;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** Reads games. One that is accepted must come back the same from a save, and is exported too. */
final class GameTargets {
  static final Catalog CATALOG = Catalog.ofBuiltInGames();

  /** A player opens a file's games one at a time, so only the first few share the second. */
  private static final int GAMES_OPENED = 3;

  private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
  private static final byte[] WTHOR = Seeds.resource("../inputs/othello-wthor.wtb");
  private static final Map<Game<?>, Start<?>> STARTS = new HashMap<>();

  private GameTargets() {}

  /** Returns the game's usual deal, made for a first move if it waits for one. */
  static Start<?> start(Game<?> game) {
    return STARTS.computeIfAbsent(
        game, any -> ShareCode.read(ShareCode.of(Start.deal(game, Map.of(), 1)), CATALOG));
  }

  static <S> void position(Game<S> game, String text) {
    String[] lines = (text + "\n\n").split("\n", 3);
    Table<S> table = new Table<>(Start.read(game, lines[1], Options.parse(lines[0]), 1));
    // Dealing is no part of reading, and may take its time.
    if (!table.start().awaitsDeal()) {
      table.playAll(lines[2]);
    }
    Svg.of(Picture.of(game, table.visible()), Map.of(), false);
    requireKept(new GameSession<>(table, Seating.people(game.about())));
  }

  static void typedMoves(Game<?> game, String text) {
    open(List.of(GameSource.shared(start(game)).thenPlaying(text)));
  }

  /** Shows the text as every file that lies beside a sample. */
  static void wthorNames(Game<?> game, String text) {
    for (FileFormat format : GameFiles.formats(game)) {
      if (format.recognisesBytes(WTHOR)) {
        format.readBytes(WTHOR, name -> Optional.of(text.getBytes(StandardCharsets.UTF_8))).get(0);
      }
    }
  }

  static void code(String text) {
    open(List.of(GameSource.shared(ShareCode.read(text, CATALOG))));
  }

  static void payload(Game<?> game, String text) {
    String id = game.about().id();
    String body =
        text.chars()
            .mapToObj(c -> DIGITS.indexOf(c) >= 0 ? Character.toString(c) : digit(c))
            .collect(Collectors.joining("", "1", ""));
    int sum = (id + "-" + body).chars().reduce(0, (high, low) -> (high * 131 + low) % 1_048_573);
    code(id + "-v" + body + digit(sum >> 15) + digit(sum >> 10) + digit(sum >> 5) + digit(sum));
  }

  static void open(List<GameSource> games) {
    for (GameSource game : games.subList(0, Math.min(games.size(), GAMES_OPENED))) {
      try {
        GameSession<?> session = game.open();
        requireKept(session);
        GameFiles.formats(game.game()).stream()
            .filter(FileFormat::canWrite)
            .forEach(format -> GameFiles.leftOut(session, format));
      } catch (BadInputException refusal) {
        Input.requireClear(refusal.getMessage());
      }
    }
  }

  private static <S> void requireKept(GameSession<S> session) {
    Table<S> table = session.table();
    String save = new String(Saves.of(session, Instant.EPOCH).toBytes(), StandardCharsets.UTF_8);
    try {
      Table<S> back = Saves.restore(SavedGame.parse(save), table.game()).table();
      if (!back.state().equals(table.state()) || !back.status().equals(table.status())) {
        throw new AssertionError("Its save gives another game: " + save);
      }
    } catch (BadInputException refusal) {
      throw new AssertionError("Its save is refused: " + save, refusal);
    }
  }

  private static String digit(int bits) {
    return String.valueOf(DIGITS.charAt(bits % DIGITS.length()));
  }
}
