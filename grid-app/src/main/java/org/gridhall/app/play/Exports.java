package org.gridhall.app.play;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.study.Study;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.share.PrintableSheet;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * Hands a game to others. A file always holds the whole game, wherever a study stands; a picture
 * shows what the viewer sees.
 */
record Exports<S>(CurrentGame<S> current, Viewer<S> viewer) {
  private static final int PUZZLES_ON_A_SHEET = 6;
  private static final String SVG = "svg";
  private static final String PNG = "png";
  private static final String SHEET = "html";

  /**
   * A file holds the whole state, which must not get out while it could be of use against another,
   * or with the clock stopped.
   */
  boolean isSavable() {
    Secrets<S> secrets = current.turns().secrets();
    return current.table().status().isOver()
        || !(isPaused() || secrets.areBetweenSeats() || (current.isInRoom() && secrets.exist()));
  }

  List<Action> actions() {
    if (viewer.study().isPresent() && study().isEmpty()) {
      return List.of();
    }
    boolean savable = isSavable();
    boolean inSight =
        study().isPresent()
            || (!isPaused() && !viewer.seat().isCovered() && viewer.seat().shown().isPresent());
    List<Action> actions = new ArrayList<>();
    actions.add(
        Action.of(ActionId.COPY_CODE, "play.copyCode", Action.Group.FILES)
            .enabledIf(savable)
            .withKeys("Ctrl+C"));
    actions.add(
        Action.of(ActionId.SAVE, "play.save", Action.Group.FILES)
            .enabledIf(savable)
            .withKeys("Ctrl+S"));
    actions.add(action(SVG, Text.of("play.svg")).enabledIf(inSight));
    actions.add(action(PNG, Text.of("play.png")).enabledIf(inSight));
    if (current.session().isSolo()) {
      actions.add(action(SHEET, Text.of("play.sheet")));
    }
    formats()
        .forEach(
            format ->
                actions.add(
                    action(
                            extension(format),
                            Text.of("play.format", Text.label(current.game(), format.name())))
                        .enabledIf(savable)));
    return actions;
  }

  void copyCode() {
    Start<S> start = current.table().start();
    later(() -> new Event.Copy(Text.plain(ShareCode.of(start)), Text.of("play.copied")));
  }

  void copyResult() {
    viewer.tell(
        new Event.Copy(
            viewer.bestResults().dailyLine(current.game()), Text.of("play.resultCopied")));
  }

  void save() {
    GameSession<S> session = session();
    SavedGame saved = Saves.of(session, Instant.now());
    // A room's id is its link, and so a secret.
    SavedGame file =
        current.isInRoom() || session.isForStudy() ? saved.withId(GameSession.newId()) : saved;
    viewer.tell(
        file("json", Text.of("play.saveKind"), new String(file.toBytes(), StandardCharsets.UTF_8)));
  }

  void export(String extension) {
    switch (extension) {
      case SVG -> viewer.tell(file(SVG, Text.plain("SVG"), Svg.of(picture(), Map.of(), false)));
      case PNG ->
          viewer.tell(
              new Event.Image(
                  name(PNG),
                  new BoardRecorder().record(picture().turned(false)),
                  picture().isTurned()));
      case SHEET -> sheet();
      default ->
          viewer.tell(
              write(
                  formats()
                      .filter(format -> extension(format).equals(extension))
                      .findFirst()
                      .orElseThrow()));
    }
  }

  /**
   * A game between players comes in its own format if one holds all of it, since other programs
   * read that.
   */
  void download() {
    formats()
        .filter(format -> !current.session().isSolo())
        .flatMap(
            format ->
                Faults.get(() -> Stream.of(write(format)), unfit -> Stream.<Event.File>empty()))
        .filter(file -> file.note().isEmpty())
        .findFirst()
        .ifPresentOrElse(viewer::tell, this::save);
  }

  private Event.File write(FileFormat format) {
    GameSession<S> session = session();
    return new Event.File(
        name(extension(format)),
        Text.label(current.game(), format.name()),
        GameFiles.write(session, format),
        GameFiles.leftOut(session, format).orElse(Text.EMPTY));
  }

  private void sheet() {
    Game<S> game = current.game();
    Map<String, String> options = current.next().options();
    String name = name(SHEET);
    Locale language = viewer.language();
    later(
        () -> {
          List<Table<S>> puzzles =
              Stream.generate(() -> new Table<>(Start.deal(game, options, Start.randomSeed())))
                  .limit(PUZZLES_ON_A_SHEET)
                  .toList();
          return new Event.File(
              name, Text.plain("HTML"), PrintableSheet.of(puzzles, language), Text.EMPTY);
        });
  }

  private void later(Supplier<Event> work) {
    viewer
        .scheduler()
        .run(
            cancelled -> work.get(),
            viewer::tell,
            failure ->
                viewer.tell(
                    new Event.Failed(
                        Text.of("play.didNotWork"), Faults.explain(failure), List.of())));
  }

  /** A study stops the clock too, but has counted as help. */
  private boolean isPaused() {
    return current.turns().isPaused() && viewer.study().isEmpty();
  }

  private Optional<Study<S>> study() {
    return viewer.study().flatMap(StudyBoard::study);
  }

  private GameSession<S> session() {
    return study().map(Study::session).orElseGet(current::session);
  }

  private Picture<S> picture() {
    return study()
        .map(Study::picture)
        .orElseGet(
            () -> {
              Picture<S> upright =
                  Picture.of(
                      current.game(),
                      viewer.position().or(viewer.seat()::shown).orElseThrow(),
                      viewer.preferences());
              return upright.turned(viewer.isTurned(upright.style()));
            });
  }

  private Stream<FileFormat> formats() {
    return GameFiles.formats(current.game()).stream().filter(FileFormat::canWrite);
  }

  private Event.File file(String extension, Text kind, String text) {
    return new Event.File(name(extension), kind, text, Text.EMPTY);
  }

  private String name(String extension) {
    return current.game().about().id() + "." + extension;
  }

  private static String extension(FileFormat format) {
    return format.extensions().get(0);
  }

  private static Action action(String extension, Text label) {
    return Action.of(ActionId.EXPORT, label, Action.Group.FILES).withArgument(extension);
  }
}
