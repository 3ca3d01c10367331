package org.gridhall.app.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.Transcript;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** What one game makes of a file: games in one of its formats, or else a position to a line. */
final class GameReader {
  /** So many games of a file are tried, to tell whose file it is. */
  private static final int SAMPLE = 5;

  /** A text in which none of so many lines is a position is no list of positions. */
  private static final int LINES_TRIED = 100;

  private final Game<?> game;
  private final InputFile file;

  /** Null if no format knows the file, which is then tried as one position text a line. */
  private final @Nullable Supplier<List<Transcript>> format;

  /** Much else looks like a format of plain text, so such a match may be chance. */
  private boolean isPlainText;

  // The format reads the file once, and gives one of these two.
  private @Nullable List<Transcript> transcripts;
  private @Nullable BadInputException refusal;

  private GameReader(Game<?> game, InputFile file, @Nullable Supplier<List<Transcript>> format) {
    this.game = game;
    this.file = file;
    this.format = format;
  }

  static GameReader of(Game<?> game, InputFile file) {
    Optional<FileFormat> binary = binaryFormat(game, file);
    if (binary.isPresent()) {
      return new GameReader(game, file, () -> binary.get().readBytes(file.bytes(), file::beside));
    }
    if (ShownJson.game(file.beginning()).isPresent()) {
      return new GameReader(game, file, () -> ShownJson.read(file.text()));
    }
    if (DiagramReader.hasHeading(file.beginning())) {
      return new GameReader(game, file, () -> DiagramReader.read(game, file.text()));
    }
    List<FileFormat> formats =
        GameFiles.formats(game).stream()
            .sorted(Comparator.comparing(own -> !own.extensions().contains(file.extension())))
            .toList();
    for (FileFormat own : formats) {
      Optional<CsvTable> table =
          own.tableHeading().flatMap(heading -> CsvTable.find(file.beginning(), heading));
      if (table.isPresent()) {
        return new GameReader(game, file, () -> table.get().games(file.text(), own));
      }
    }
    for (FileFormat own : formats) {
      if (own.recognises(file.beginning())) {
        GameReader reader = new GameReader(game, file, () -> own.read(file.text()));
        reader.isPlainText = own.extensions().contains("txt");
        return reader;
      }
    }
    boolean diagram = DiagramReader.hasDiagram(file.beginning());
    return new GameReader(game, file, diagram ? () -> DiagramReader.read(game, file.text()) : null);
  }

  static Optional<FileFormat> binaryFormat(Game<?> game, InputFile file) {
    return GameFiles.formats(game).stream()
        .filter(own -> own.recognisesBytes(file.bytes()))
        .findFirst();
  }

  /** Lists what can be read: the host's own kinds of text, and then these games' formats. */
  static Text formatNames(List<Game<?>> games) {
    Map<String, Text> names = new LinkedHashMap<>();
    games.forEach(
        game ->
            GameFiles.formats(game)
                .forEach(own -> names.putIfAbsent(own.name(), Text.label(game, own.name()))));
    return Text.joined(
        ", ",
        Stream.concat(Stream.of(Text.of("files.ownFormats")), names.values().stream()).toList());
  }

  Game<?> game() {
    return game;
  }

  boolean isRecognised() {
    return format != null;
  }

  boolean claimsExtension() {
    return GameFiles.formats(game).stream()
        .anyMatch(own -> own.extensions().contains(file.extension()));
  }

  /** Tries the first games. A line may be a position by chance, so most lines have to be. */
  boolean opensGames() {
    // Neither a refusal nor a plugin's fault may keep the file from its owner.
    return Faults.get(
        () -> {
          List<Transcript> sample = first(SAMPLE);
          long good = sample.stream().filter(this::opens).count();
          return good > 0 && (isRecognised() || 2 * good >= sample.size());
        },
        e -> false);
  }

  /** Returns why the first game does not open. */
  Optional<Text> objection() {
    return Faults.get(
        () -> first(1).stream().findFirst().flatMap(this::objectionTo),
        e -> Optional.of(Faults.explain(e)));
  }

  /** Returns the only game of a file in one of the formats, if it is well written. */
  Optional<Transcript> onlyGame() {
    List<Transcript> games =
        isRecognised() ? Faults.get(() -> first(2), e -> List.of()) : List.of();
    return games.stream()
        .filter(one -> games.size() == 1 && one.refusalPhrase().isEmpty())
        .findFirst();
  }

  List<GameSource> games() {
    List<Transcript> all = first(Integer.MAX_VALUE);
    if (all.isEmpty()) {
      throw Text.of("files.empty").refusal();
    }
    FileFormat.checkCount(all.size());
    if (isPlainText) {
      refuseChanceMatch(all);
    }
    if (!isRecognised() && all.size() == 1) {
      // A line that opens by itself is a position, and only an option can be at fault.
      return List.of(
          source(all, 0)
              .explaining(
                  why ->
                      opens(all.get(0)) ? why : Text.of("files.noPosition", unknownFormat(), why)));
    }
    if (!isRecognised() && all.stream().limit(LINES_TRIED).noneMatch(this::opens)) {
      throw unknownFormat().refusal();
    }
    return IntStream.range(0, all.size()).mapToObj(index -> source(all, index)).toList();
  }

  /** A text of which nothing opens and most is refused gets one message, not one for each piece. */
  private void refuseChanceMatch(List<Transcript> all) {
    List<Transcript> refused = all.stream().filter(one -> one.refusalPhrase().isPresent()).toList();
    if (2 * refused.size() > all.size() && all.stream().noneMatch(this::opens)) {
      Transcript first = refused.get(0);
      throw Text.of(
              "files.nothingOpens",
              first.refusalPhrase().orElseThrow(),
              String.valueOf(Math.max(1, first.line())),
              Text.name(game),
              formatNames(List.of(game)))
          .refusal();
    }
  }

  private Text unknownFormat() {
    return Text.of("files.unknownToGame", Text.name(game), formatNames(List.of(game)));
  }

  private List<Transcript> first(int most) {
    if (format == null) {
      return positions(most);
    }
    if (refusal != null) {
      throw refusal;
    }
    if (transcripts == null) {
      try {
        transcripts = format.get();
      } catch (BadInputException e) {
        refusal = e;
        throw e;
      }
    }
    return transcripts.subList(0, Math.min(most, transcripts.size()));
  }

  private List<Transcript> positions(int most) {
    List<Transcript> positions = new ArrayList<>();
    Iterator<String> lines = file.text().lines().iterator();
    for (int number = 1; lines.hasNext() && positions.size() < most; number++) {
      String line = lines.next();
      if (!line.isBlank()) {
        positions.add(Transcript.from(line).atLine(number));
        FileFormat.checkCount(positions.size());
      }
    }
    return positions;
  }

  private boolean opens(Transcript transcript) {
    return objectionTo(transcript).isEmpty();
  }

  private Optional<Text> objectionTo(Transcript transcript) {
    try {
      GameLoader.ofTranscript(game, transcript).load(Map.of(), 0);
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.of(Text.of(e));
    }
  }

  /** Keeps neither the file nor the transcript, which a large archive makes only when asked. */
  private GameSource source(List<Transcript> all, int index) {
    Transcript transcript = all.get(index);
    Game<?> owner = game; // The field would keep this reader, and so the file, in memory.
    GameSummary summary = GameSummary.of(transcript);
    Text name = file.name();
    int line = transcript.line();
    int number = isRecognised() ? index + 1 : 0;
    boolean refused = transcript.refusalPhrase().isPresent();
    return new GameSource(
        owner,
        () -> place(name, number, line),
        () ->
            Text.of(
                refused ? "files.refusedLabel" : "files.label",
                String.valueOf(index + 1),
                about(owner, summary, line)),
        summary,
        (options, seed) -> GameLoader.ofTranscript(owner, all.get(index)).load(options, seed));
  }

  private static Text place(Text name, int number, int line) {
    return Text.joined(
        ", ",
        List.of(
            name,
            number > 0 ? Text.of("files.game", String.valueOf(number)) : Text.EMPTY,
            line > 0 ? Text.of("files.line", String.valueOf(line)) : Text.EMPTY));
  }

  private static Text about(Game<?> game, GameSummary summary, int line) {
    Text players = Text.joined(" – ", summary.players().stream().map(Text::plain).toList());
    Text about = Text.joined(" · ", List.of(Text.plain(summary.event()), players));
    if (!about.isEmpty()) {
      return Text.plain(GameSummary.oneLine(about.toString()));
    }
    return line > 0 ? Text.of("files.lineLabel", String.valueOf(line)) : Text.name(game);
  }
}
