package org.gridhall.launcher.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.files.ExportLosses;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.OutputFile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.Saves;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.share.PrintableSheet;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "export", description = "${bundle:cli.help.export}")
final class ExportCommand extends BatchCommand {
  private static final String SAVE = "json";
  private static final String PICTURE = "svg";
  private static final String SHEET = "html";
  private static final int MAX_GAMES_ON_SHEET = 1000;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      descriptionKey = "cli.help.export.to")
  private Path target = Path.of("");

  @Option(
      names = "--count",
      converter = Arguments.Count.class,
      paramLabel = "N",
      descriptionKey = "cli.help.export.count")
  private int count = 1;

  @Option(names = "--force", descriptionKey = "cli.help.export.force")
  private boolean force;

  private final List<String> texts = new ArrayList<>();
  private final List<Table<?>> puzzles = new ArrayList<>();
  private String extension = "";
  private @Nullable FileFormat format;
  private @Nullable ExportLosses losses;

  record ExportJson(String file, int games, List<String> leftOut) {}

  ExportCommand(CommandContext context) {
    super(context);
  }

  @Override
  void checkArguments() {
    start.requireDealIfSeveral(count);
    extension = GameFiles.extension(target.toString());
    // Even by force: the source's bad games would be lost, and what the format leaves out.
    if (!extension.equals(SAVE) && start.reads(target)) {
      throw Text.of("cli.export.overSource", target.toString()).refusal();
    }
    requireNoFile();
  }

  private void requireNoFile() {
    if (!force && Files.isRegularFile(target)) {
      throw Text.of("cli.export.exists", target.toString()).refusal();
    }
  }

  @Override
  int count() {
    return count;
  }

  @Override
  void prepare(Game<?> game, int games) {
    switch (extension) {
      case SAVE, PICTURE -> {
        if (games > 1) {
          throw holdsOne(games);
        }
      }
      case SHEET -> {
        if (games > MAX_GAMES_ON_SHEET) {
          throw Text.of("cli.export.sheetFull", MAX_GAMES_ON_SHEET, games).refusal();
        }
      }
      default -> {
        format = ownFormat(game);
        losses = new ExportLosses(game, format);
      }
    }
  }

  @Override
  void process(GameSession<?> session) {
    switch (extension) {
      case SAVE ->
          texts.add(new String(Saves.of(session, Instant.now()).toBytes(), StandardCharsets.UTF_8));
      case PICTURE -> texts.add(picture(session.table()));
      case SHEET -> puzzles.add(session.table());
      default -> {
        texts.add(GameFiles.write(session, Objects.requireNonNull(format)));
        Objects.requireNonNull(losses).add(session);
      }
    }
  }

  @Override
  void finish() {
    int games = texts.size() + puzzles.size();
    if (games == 0) {
      return;
    }
    showProgress(Text.of("cli.progress.writing"));
    String text = puzzles.isEmpty() ? joined() : sheet();
    requireNoFile(); // One may have appeared while the games were dealt.
    OutputFile.write(target, text.getBytes(StandardCharsets.UTF_8));
    if (json) {
      List<Text> lost = losses == null ? List.of() : losses.phrases();
      output.json(
          new ExportJson(target.toString(), games, lost.stream().map(Text::words).toList()));
    } else {
      output.text(Text.of("cli.export.wrote", games, target.toString()));
      if (losses != null) {
        losses.sentence().ifPresent(output::text);
      }
    }
  }

  /** Games follow each other in a format's file only if it then reads as many again. */
  private String joined() {
    String text = String.join("\n", texts);
    if (texts.size() > 1 && format != null && format.read(text).size() != texts.size()) {
      throw holdsOne(texts.size());
    }
    return text;
  }

  @SuppressWarnings("unchecked") // All tables are of the one game that the command names.
  private <S> String sheet() {
    return PrintableSheet.of(
        puzzles.stream().map(table -> (Table<S>) table).toList(), Language.current());
  }

  private FileFormat ownFormat(Game<?> game) {
    List<FileFormat> writable =
        GameFiles.formats(game).stream().filter(FileFormat::canWrite).toList();
    Stream<String> own = writable.stream().flatMap(each -> each.extensions().stream());
    String endings =
        Stream.concat(Stream.of(SAVE, PICTURE, SHEET), own)
            .distinct()
            .collect(Collectors.joining(", .", ".", ""));
    return writable.stream()
        .filter(each -> each.extensions().contains(extension))
        .findFirst()
        .orElseThrow(
            () ->
                Text.of("cli.export.badEnding", Text.name(game), target.toString(), endings)
                    .refusal());
  }

  private BadInputException holdsOne(int games) {
    return Text.of("cli.export.holdsOne", extension, games).refusal();
  }

  private static <S> String picture(Table<S> table) {
    Picture<S> picture = Picture.of(table.game(), table.visible());
    return Svg.of(picture, Map.of(Mark.LAST_MOVE, table.lastMoveCells()), false);
  }
}
