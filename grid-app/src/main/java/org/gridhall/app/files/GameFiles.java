package org.gridhall.app.files;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Transcript;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;

/**
 * Reads and writes files of games. A file is a save, a share code, a game's own format, or position
 * texts one to a line. Reading gives at least one game, or a {@link BadInputException} that names
 * the file.
 */
public final class GameFiles {

  private GameFiles() {}

  /**
   * Reads a file of any game. Unless a save, a code or the extension names one, it is the favoured
   * game's if that can read it, and otherwise listed once for each game that can.
   */
  public static List<GameSource> read(Path file, Catalog catalog, Optional<Game<?>> favoured) {
    return GameSource.namingPlace(
        () -> Text.plain(file.toString()),
        () -> new FormatDetector(InputFile.read(file), catalog).games(favoured));
  }

  /** Reads a stream to its end, as {@link #read} does a file with that name. */
  public static List<GameSource> read(
      String name, InputStream input, Catalog catalog, Optional<Game<?>> favoured) {
    return GameSource.namingPlace(
        () -> Text.plain(name),
        () -> new FormatDetector(InputFile.read(name, input), catalog).games(favoured));
  }

  /** Reads pasted text, as {@link #read} does a file. */
  public static List<GameSource> parse(String text, Catalog catalog, Optional<Game<?>> favoured) {
    Text name = Text.of("files.pasted");
    return GameSource.namingPlace(
        () -> name,
        () -> new FormatDetector(InputFile.pasted(name, text), catalog).games(favoured));
  }

  /** Reads a position text, or whatever else a file of one game may hold. */
  public static List<GameSource> parseAs(Game<?> game, String text, Catalog catalog) {
    InputFile file = InputFile.pasted(Text.EMPTY, text);
    FormatDetector detector = new FormatDetector(file, catalog);
    boolean isPosition =
        text.strip().lines().count() <= 1
            && !detector.isSaveOrCode()
            && !GameReader.of(game, file).isRecognised();
    if (isPosition) {
      return List.of(GameSource.position(game, text));
    }
    List<GameSource> games = detector.gamesOf(game);
    return games.size() == 1 ? List.of(games.get(0).withPlace(Text.EMPTY)) : games;
  }

  /** Reads a file that must be of one game. If it cannot be read, it counts as one bad game. */
  public static List<GameSource> readAs(Game<?> game, Path file, Catalog catalog) {
    return readAs(game, file.toString(), () -> InputFile.read(file), catalog);
  }

  /** Likewise reads a stream to its end, and calls it by a name in messages. */
  public static List<GameSource> readAs(
      Game<?> game, String name, InputStream input, Catalog catalog) {
    return readAs(game, name, () -> InputFile.read(name, input), catalog);
  }

  private static List<GameSource> readAs(
      Game<?> game, String name, Supplier<InputFile> file, Catalog catalog) {
    try {
      return new FormatDetector(file.get(), catalog).gamesOf(game);
    } catch (BadInputException e) {
      return List.of(GameSource.refused(game, Text.plain(name), e));
    }
  }

  /**
   * Reads a position text, under those of some options that it does not decide itself.
   *
   * @throws BadInputException if it is no position of the game
   */
  public static <S> Start<S> start(Game<S> game, String position, Map<String, String> options) {
    return GameLoader.start(
        game, Transcript.from(position).withOptions(options), Map.of(), Start.randomSeed());
  }

  /** Returns the formats of other programs that a game knows. */
  public static List<FileFormat> formats(Game<?> game) {
    return game.notation().map(Notation::formats).orElse(List.of());
  }

  /** Returns what follows the last dot of a file's name, in lower case; empty if it has none. */
  public static String extension(String name) {
    String ending = name.substring(name.lastIndexOf('.') + 1);
    return name.contains(".") && ending.matches("\\w+") ? ending.toLowerCase(Locale.ROOT) : "";
  }

  /**
   * Returns a game, up to its present position, as the text of a file.
   *
   * @throws BadInputException if the format cannot hold it
   */
  public static String write(GameSession<?> session, FileFormat format) {
    return format.write(TranscriptExport.of(session));
  }

  /** Says what {@link #write} leaves out of a game or changes, if anything. */
  public static Optional<Text> leftOut(GameSession<?> session, FileFormat format) {
    ExportLosses losses = new ExportLosses(session.table().game(), format);
    losses.add(session);
    return losses.sentence();
  }
}
