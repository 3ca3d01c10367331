package org.gridhall.app.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridhall.app.store.SavedGame;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;

/** Works out what kind of file an input is, and which game it belongs to. */
record FormatDetector(InputFile file, Catalog catalog) {
  /** A brace alone would not do: other programs' files may begin with a comment in braces. */
  private static final Pattern JSON = Pattern.compile("\\s*+\\{\\s*+\"\\w++\"\\s*+:");

  private static final Pattern PLAY_COMMAND =
      Pattern.compile("^(?:\\$ )?(?:\\.[/\\\\])?gridhall\\s+play\\s+", Pattern.CASE_INSENSITIVE);
  private static final Pattern CODE_ON_SHEET = Pattern.compile("<code>([\\w-]++)</code>");
  private static final int MAX_ON_SHEET = 1000;
  private static final int MAX_OBJECTIONS = 4;

  /** Reads the file as one game's, and refuses it if it names another. */
  List<GameSource> gamesOf(Game<?> game) {
    Optional<Game<?>> named = namedGame();
    named.ifPresent(other -> requireSame(other, game));
    List<GameSource> own = named.isPresent() ? List.of() : saveOrCodes();
    own.forEach(source -> requireSame(source.game(), game));
    return own.isEmpty() ? GameReader.of(game, file).games() : own;
  }

  /** Reads the file as the game's that it names, or else as that of the likeliest games. */
  List<GameSource> games(Optional<Game<?>> favoured) {
    Optional<Game<?>> named = namedGame();
    if (named.isPresent()) {
      return GameReader.of(named.get(), file).games();
    }
    List<GameSource> own = saveOrCodes();
    if (!own.isEmpty()) {
      return own;
    }
    List<GameReader> readers = likeliest(favoured);
    if (readers.size() == 1) {
      return readers.get(0).games();
    }
    return readers.stream()
        .flatMap(reader -> reader.games().stream())
        .map(GameSource::labelledWithGame)
        .toList();
  }

  /** Returns whether the text is meant as a save or a share code. */
  boolean isSaveOrCode() {
    return isSave() || ShareCode.looksLikeOne(code());
  }

  /** Returns the game that a binary file is of, or that the command line's JSON names. */
  private Optional<Game<?>> namedGame() {
    return catalog.games().stream()
        .filter(
            game -> Faults.get(() -> GameReader.binaryFormat(game, file).isPresent(), e -> false))
        .findFirst()
        .or(() -> ShownJson.game(file.beginning()).flatMap(catalog::find));
  }

  private static void requireSame(Game<?> found, Game<?> wanted) {
    if (!found.about().id().equals(wanted.about().id())) {
      throw Text.of("files.otherGame", Text.name(found), Text.name(wanted)).refusal();
    }
  }

  /** Tries the only game that has the extension, then the favoured one, then all. */
  private List<GameReader> likeliest(Optional<Game<?>> favoured) {
    List<GameReader> all = catalog.games().stream().flatMap(this::readerUnlessFaulty).toList();
    List<GameReader> claimants = all.stream().filter(GameReader::claimsExtension).toList();
    if (claimants.size() == 1
        && (claimants.get(0).isRecognised() || claimants.get(0).opensGames())) {
      return claimants;
    }
    String favouredId = favoured.map(game -> game.about().id()).orElse("");
    List<GameReader> preferred =
        all.stream().filter(reader -> reader.game().about().id().equals(favouredId)).toList();
    if (preferred.stream().anyMatch(GameReader::opensGames)) {
      return preferred;
    }
    List<GameReader> working = all.stream().filter(GameReader::opensGames).toList();
    if (!working.isEmpty()) {
      return working;
    }
    // Nothing will open, but a game that knows the format can say why.
    if (preferred.stream().anyMatch(GameReader::isRecognised)) {
      return preferred;
    }
    List<GameReader> recognised = all.stream().filter(GameReader::isRecognised).toList();
    if (recognised.size() == 1) {
      return recognised;
    }
    Text formats = GameReader.formatNames(all.stream().<Game<?>>map(GameReader::game).toList());
    throw recognised.isEmpty()
        ? Text.of("files.unknownFormat", formats).refusal()
        : Text.of("files.noGameOpens", objections(recognised), formats).refusal();
  }

  private static Text objections(List<GameReader> readers) {
    return Text.joined(
        " ",
        readers.stream()
            .flatMap(
                reader ->
                    reader
                        .objection()
                        .map(why -> Text.of("files.asGame", Text.name(reader.game()), why))
                        .stream())
            .limit(MAX_OBJECTIONS)
            .toList());
  }

  /** Every game is shown the text, and a fault in one must not keep it from the others. */
  private Stream<GameReader> readerUnlessFaulty(Game<?> game) {
    return Faults.get(() -> Stream.of(GameReader.of(game, file)), e -> Stream.empty());
  }

  private boolean isSave() {
    return file.extension().equals("json") || JSON.matcher(file.text()).lookingAt();
  }

  private String code() {
    return PLAY_COMMAND.matcher(file.beginning().strip()).replaceFirst("");
  }

  /** Reads a save, a share code or a printable sheet; nothing of any other text. */
  private List<GameSource> saveOrCodes() {
    if (file.text().isBlank()) {
      throw Text.of("files.empty").refusal();
    }
    if (isSave()) {
      return List.of(save(SavedGame.parse(file.text())));
    }
    if (file.text().startsWith("<!DOCTYPE html>") && CODE_ON_SHEET.matcher(file.text()).find()) {
      return sheet();
    }
    return isSaveOrCode() ? List.of(shared(code(), "")) : List.of();
  }

  private List<GameSource> sheet() {
    List<GameSource> puzzles = new ArrayList<>();
    Matcher code = CODE_ON_SHEET.matcher(file.text());
    while (code.find() && puzzles.size() < MAX_ON_SHEET) {
      puzzles.add(shared(code.group(1), String.valueOf(puzzles.size() + 1)));
    }
    String page = file.text().split("<section", 2)[0];
    if (Pattern.compile("<figure ").matcher(page).results().count() != puzzles.size()) {
      throw Text.of("files.sheetWithoutCode").refusal();
    }
    return puzzles;
  }

  private GameSource shared(String code, String number) {
    Start<?> start = ShareCode.read(code, catalog);
    Text deal = Text.of("files.sharedDeal", Text.name(start.game()));
    Text label = number.isEmpty() ? deal : Text.of("files.label", number, deal);
    return new GameSource(
        start.game(), file::name, () -> label, GameSummary.NONE, GameLoader.ofCode(start));
  }

  private GameSource save(SavedGame saved) {
    Game<?> game =
        catalog
            .find(saved.game())
            .orElseThrow(() -> Text.of("files.missingPlugin", saved.game()).refusal());
    Text label = Text.of("files.savedGame", Text.name(game));
    return new GameSource(
        game, file::name, () -> label, GameSummary.of(saved), GameLoader.ofSave(game, saved));
  }
}
