package org.gridhall.launcher.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Figure;
import org.gridhall.core.Game;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.paint.Diagram;
import org.gridhall.engine.secrets.Visibility;
import org.gridhall.engine.table.OpeningNames;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** A position for people to read. It shows only what the player to move can see. */
final class PositionText {
  private static final int LINE_WIDTH = 80;
  private static final int MAX_MOVES_LISTED = 40;

  private PositionText() {}

  /** Returns what is played and the deal's note, above the board and its status. */
  static <S> String of(Table<S> table, String place) {
    Start<S> start = table.start();
    String heading =
        Stream.of(
                place,
                Text.name(table.game()).words(),
                start.choices().toString(),
                Text.of("cli.position.seed", String.valueOf(start.seed())).words())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    return heading
        + (start.note().isEmpty() ? "" : "\n" + start.note().words())
        + "\n\n"
        + board(table);
  }

  static <S> String board(Table<S> table) {
    Game<S> game = table.game();
    List<Text> seats = Text.sides(game);
    Status status = table.statusFor(table.status().toMove().orElse(0));
    List<Text> lines = new ArrayList<>();
    lines.add(Text.plain(Diagram.of(game.renderer().board(table.visible())) + "\n"));
    lines.add(Text.joined(" ", List.of(verdict(status, seats), Text.of(status.reasonPhrase()))));
    for (int seat = 0; seat < status.scores().size(); seat++) {
      String score = String.valueOf(status.scores().get(seat));
      lines.add(
          seats.size() == 1
              ? Text.of("cli.position.score", score)
              : Text.of("cli.position.figure", seats.get(seat), score));
    }
    opening(table).ifPresent(name -> lines.add(Text.of("cli.position.opening", name)));
    for (Figure figure : status.figures()) {
      Text label = Text.label(game, figure.label());
      lines.add(Text.of("cli.position.figure", label, String.valueOf(figure.value())));
    }
    for (Mistake mistake : game.rules().mistakes(table.visible())) {
      String marked = Text.of(mistake.phrase()).words() + cells(table, mistake.cells());
      lines.add(Text.of("cli.position.mistake", marked));
    }
    return Text.joined("\n", lines).words();
  }

  /** Returns the last name that the game's opening had. */
  static Optional<Text> opening(Table<?> table) {
    return new OpeningNames<>(table)
        .after(table.played().size())
        .map(name -> Text.label(table.game(), name));
  }

  /** Returns the moves so far and the legal ones, each list starting a new line. */
  static <S> String moves(Table<S> table) {
    List<String> played = seenMoves(table).stream().map(text -> text.orElse("?")).toList();
    List<Move> legal = table.moves();
    List<String> listed = new ArrayList<>();
    legal.stream()
        .limit(MAX_MOVES_LISTED)
        .forEach(move -> listed.add(table.referee().write(table.state(), move)));
    if (legal.size() > listed.size()) {
      listed.add(
          Text.of("cli.position.more", String.valueOf(legal.size() - listed.size())).words());
    }
    return list(Text.of("cli.position.played"), played)
        + list(Text.of("cli.position.legal"), listed);
  }

  /** Returns the played moves as the player to move knows them; after the end, all of them. */
  static <S> List<Optional<String>> seenMoves(Table<S> table) {
    OptionalInt seat = table.status().toMove();
    if (seat.isEmpty() || table.game().about().seats().size() == 1) {
      return table.played().stream().map(move -> Optional.of(move.text())).toList();
    }
    Visibility<S> visibility = new Visibility<>(table.game());
    List<Optional<String>> seen = new ArrayList<>();
    S before = table.start().state();
    for (RecordedMove played : table.played()) {
      S after = table.game().rules().play(before, played.move());
      seen.add(visibility.moveForSeat(seat.getAsInt(), before, played.move(), after));
      before = after;
    }
    return seen;
  }

  /** Returns labelled words on new lines that fit a terminal; nothing if there are none. */
  static String list(Text heading, List<String> words) {
    if (words.isEmpty()) {
      return "";
    }
    String label = heading.words();
    StringBuilder text = new StringBuilder("\n" + label);
    int lineStart = 1;
    for (String word : words) {
      if (text.length() - lineStart + word.length() >= LINE_WIDTH) {
        lineStart = text.append('\n').length();
        text.append(" ".repeat(label.length()));
      }
      text.append(' ').append(word);
    }
    return text.toString();
  }

  /** Returns cells in brackets, to follow a sentence; nothing if there are none. */
  static String cells(Table<?> table, List<Cell> cells) {
    return cells.isEmpty()
        ? ""
        : cells.stream().map(table.referee()::name).collect(Collectors.joining(", ", " [", "]"));
  }

  static Text verdict(Status status, List<Text> seats) {
    boolean solo = seats.size() == 1;
    if (status.isStuck()) {
      return Text.of("cli.position.stuck");
    }
    if (!status.isOver()) {
      return solo
          ? Text.of("cli.position.yourMove")
          : Text.of("files.diagram.toMove", seats.get(status.toMove().orElseThrow()));
    }
    if (seats.size() > 2) {
      return places(status.places(seats.size()), seats);
    }
    if (status.winner().isEmpty()) {
      return solo ? Text.of("cli.position.lost") : Text.of("cli.position.drawn");
    }
    return solo
        ? Text.of("cli.position.won")
        : Text.of("files.diagram.wonBy", seats.get(status.winner().getAsInt()));
  }

  private static Text places(List<Integer> places, List<Text> seats) {
    List<Text> ranking =
        IntStream.range(0, seats.size())
            .boxed()
            .sorted(Comparator.comparing(places::get))
            .map(seat -> Text.of("cli.position.place", places.get(seat), seats.get(seat)))
            .toList();
    return Text.of("cli.position.places", Text.joined(", ", ranking));
  }
}
