package org.gridhall.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.profile.SaveState;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.launcher.cli.GtpTarget;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.room.RoomTarget;

/** Every way in for text from outside. Each is called in this process, and opens no connection. */
enum Parser {
  OPTIONS((game, text) -> game.options().resolve(Options.parse(text))),
  /** Three lines: options, a position, and moves. */
  POSITION(GameTargets::position),
  CODE((game, text) -> GameTargets.code(text)),
  /** A code that is given its checksum, which no fuzzer would hit upon. */
  PAYLOAD(GameTargets::payload),
  /** Saves, PDN, PGN, GGF, WTHOR, tables, grids, diagrams and game IDs, in any encoding. */
  FILE(null) {
    @Override
    void read(Game<?> game, byte[] bytes) {
      GameTargets.open(
          GameFiles.readAs(game, "file", new ByteArrayInputStream(bytes), GameTargets.CATALOG));
    }
  },
  /** A text that every game is shown. */
  PASTE(
      (game, text) ->
          GameTargets.open(GameFiles.parse(text, GameTargets.CATALOG, Optional.of(game)))),
  /** What follows {@code --position}. */
  TYPED_POSITION(
      (game, text) -> GameTargets.open(GameFiles.parseAs(game, text, GameTargets.CATALOG))),
  /** What follows {@code --moves}. */
  TYPED_MOVES(GameTargets::typedMoves),
  /** The files of names that lie beside a WTHOR file. */
  WTHOR_NAMES(GameTargets::wthorNames),
  IN_PLAY((game, text) -> StoreTargets.save(SaveState.PLAYING, game, text)),
  FINISHED((game, text) -> StoreTargets.save(SaveState.FINISHED, game, text)),
  STUDY((game, text) -> StoreTargets.save(SaveState.STUDIED, game, text)),
  /** The lists of solved problems and of seen deals. */
  LISTS(StoreTargets::lists),
  SETTINGS(StoreTargets::settings),
  TICKET((game, text) -> StoreTargets.ticket(text)),
  GTP(GtpTarget::converse),
  LINK((game, text) -> RoomLink.parse(text).socket()),
  NEW_ROOM((game, text) -> RoomTarget.request(text)),
  /** What clients send to a room, one message a line. */
  MESSAGES((game, text) -> RoomTarget.hear(GameTargets.start(game), text)),
  JOURNAL((game, text) -> RoomTarget.replay(text)),
  /** A change to a setup form, as a browser sends it. */
  FORM(RoomTarget::form),
  STORED_ROOM((game, text) -> RoomTarget.wake(text)),
  /** What a server sends to a window. */
  VIEWS((game, text) -> RoomTarget.read(text));

  @SuppressWarnings("ImmutableEnumChecker") // Each is a function without state.
  private final BiConsumer<Game<?>, String> target;

  Parser(BiConsumer<Game<?>, String> target) {
    this.target = target;
  }

  void read(Game<?> game, byte[] bytes) {
    target.accept(game, new String(bytes, UTF_8));
  }
}
