package org.gridhall.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Saves;
import org.gridhall.core.Game;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.net.room.RoomTarget;

/** Where fuzzing begins: what each game writes, and the texts in {@code seeds.txt}. */
final class Seeds {

  private final List<Input> inputs = new ArrayList<>();

  private Seeds() {}

  static List<Input> all() throws IOException {
    Seeds seeds = new Seeds();
    GameTargets.CATALOG.games().forEach(game -> seeds.addWritten(GameTargets.start(game)));
    seeds.addServed(GameTargets.CATALOG.get("othello"));
    seeds.addTyped();
    seeds.addFiles();
    return seeds.inputs;
  }

  static byte[] resource(String name) {
    try {
      return Files.readAllBytes(
          Path.of(URI.create(Seeds.class.getResource("seeds.txt").toString()))
              .resolveSibling(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private <S> void addWritten(Start<S> start) {
    Game<S> game = start.game();
    Table<S> table = new Table<>(start);
    while (table.played().size() < 4 && !table.moves().isEmpty()) {
      table.play(table.moves().get(table.moves().size() - 1));
    }
    String moves = table.played().stream().map(RecordedMove::text).collect(Collectors.joining(" "));
    String options =
        start.choices().texts().entrySet().stream()
            .map(String::valueOf)
            .collect(Collectors.joining(" "));
    String position = game.notation().orElseThrow().write(start.state());
    String code = ShareCode.of(start);
    GameSession<S> session = new GameSession<>("seed", table, Seating.people(game.about()), "");
    String save = new String(Saves.of(session, Instant.EPOCH).toBytes(), UTF_8);

    RoomTarget.commands(start).forEach(messages -> add(Parser.MESSAGES, game, messages));
    add(Parser.OPTIONS, game, options);
    add(Parser.POSITION, game, "\n" + position + "\n" + moves);
    add(Parser.CODE, game, code);
    add(Parser.PAYLOAD, game, code.substring(code.lastIndexOf("-v") + 3, code.length() - 4));
    add(Parser.FILE, game, save);
    add(Parser.TYPED_POSITION, game, position);
    add(Parser.TYPED_MOVES, game, "1. " + moves);
    add(Parser.FILE, game, position + "\n" + position);
    add(Parser.PASTE, game, "gridhall play " + code);
    add(Parser.PASTE, game, position);
    add(
        Parser.STORED_ROOM,
        game,
        RoomTarget.file(start).replaceFirst("\\d{4}-[^\"]*Z", "" + Instant.EPOCH));
    if (game.about().seats().size() == 2) {
      add(Parser.VIEWS, game, RoomTarget.views(start, moves));
    }
  }

  /** Each text follows a line of {@code ===}, its parser and its games. */
  private void addTyped() {
    for (String part : new String(resource("seeds.txt"), UTF_8).substring(4).split("\n=== ", -1)) {
      String[] headAndText = part.split("\n", 2);
      List<String> head = List.of(headAndText[0].split(" "));
      for (String game : head.subList(1, head.size())) {
        add(Parser.valueOf(head.get(0)), GameTargets.CATALOG.get(game), headAndText[1]);
      }
    }
  }

  /** Files that people have, whose names begin with their game or their format. */
  private void addFiles() throws IOException {
    URI folder = URI.create(Seeds.class.getResource("/org/gridhall/launcher/inputs").toString());
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        String game =
            name.startsWith("pdn")
                ? "checkers"
                : name.matches("(mines|tatham).*")
                    ? "minesweeper"
                    : name.startsWith("un") ? "takuzu" : name.split("-", 2)[0];
        inputs.add(new Input(Parser.FILE, GameTargets.CATALOG.get(game), Files.readAllBytes(file)));
      }
    }
  }

  private void add(Parser parser, Game<?> game, String text) {
    inputs.add(new Input(parser, game, text.getBytes(UTF_8)));
  }

  private void addServed(Game<?> game) {
    add(Parser.JOURNAL, game, RoomTarget.journal(GameTargets.start(game)));
    add(Parser.FORM, game, RoomTarget.FORM);
    add(Parser.NEW_ROOM, game, RoomTarget.REQUEST);
  }
}
