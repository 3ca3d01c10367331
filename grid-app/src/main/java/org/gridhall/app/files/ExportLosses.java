package org.gridhall.app.files;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.MoveNote;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** What does not come back when games are written in a format and read again. */
public final class ExportLosses {
  private static final int MAX_TAGS_NAMED = 8;

  private final Game<?> game;
  private final FileFormat format;
  private final Set<String> tags = new LinkedHashSet<>();
  private final Set<Text> kinds = new LinkedHashSet<>();

  public ExportLosses(Game<?> game, FileFormat format) {
    this.game = game;
    this.format = format;
  }

  /** Adds what one more game loses. */
  public void add(GameSession<?> session) {
    Transcript written = TranscriptExport.of(session);
    String text = format.write(written);
    Transcript read = Faults.get(() -> format.read(text).get(0), e -> Transcript.fromDeal());
    written.tags().entrySet().stream()
        .filter(tag -> !tag.getKey().equals(GameRecord.RESULT) && !tag.getValue().isEmpty())
        .filter(tag -> !tag.getValue().equals(read.tags().get(tag.getKey())))
        .forEach(tag -> tags.add(tag.getKey()));
    // Where there are tags, they hold the names and the title too.
    boolean tagged = !written.tags().keySet().stream().allMatch(GameRecord.RESULT::equals);
    if (!tagged && !names(written).equals(names(read))) {
      kinds.add(Text.of("files.lost.names"));
    }
    if (!tagged && !written.title().isEmpty() && !written.title().equals(read.title())) {
      kinds.add(Text.of("files.lost.title"));
    }
    if (!comments(written).equals(comments(read))) {
      kinds.add(Text.of("files.lost.comments"));
    }
    if (!marks(written).equals(marks(read))) {
      kinds.add(Text.of("files.lost.marks"));
    }
    if (lines(written).count() != lines(read).count()) {
      kinds.add(Text.of("files.lost.variations"));
    }
    if (losesResult(session.table(), written, read)) {
      kinds.add(Text.of("files.lost.result"));
    }
  }

  /** Returns one phrase for each kind of thing that is lost. */
  public List<Text> phrases() {
    String named =
        tags.stream()
            .limit(MAX_TAGS_NAMED)
            .map(GameSummary::oneLine)
            .collect(Collectors.joining(", ", "", tags.size() > MAX_TAGS_NAMED ? ", ..." : ""));
    Stream<Text> ofTags =
        tags.isEmpty() ? Stream.empty() : Stream.of(Text.of("files.lost.tags", named));
    return Stream.concat(ofTags, kinds.stream()).toList();
  }

  /** Says what the format leaves out, if anything. */
  public Optional<Text> sentence() {
    return Optional.of(phrases())
        .filter(lost -> !lost.isEmpty())
        .map(
            lost ->
                Text.of("files.leftOut", Text.label(game, format.name()), Text.joined("; ", lost)));
  }

  private static boolean losesResult(Table<?> table, Transcript written, Transcript read) {
    String recorded = GameSummary.of(written).result();
    if (!recorded.isEmpty()) {
      return !recorded.equals(GameSummary.of(read).result());
    }
    return table.ending().isPresent() && read.status().filter(Status::isOver).isEmpty();
  }

  private static List<String> marks(Transcript game) {
    return notes(game).flatMap(note -> note.marks().stream()).toList();
  }

  private static List<String> names(Transcript game) {
    return game.players().stream().filter(name -> !name.isBlank()).toList();
  }

  private static List<String> comments(Transcript game) {
    return Stream.concat(lines(game).map(Transcript::comment), notes(game).map(MoveNote::comment))
        .filter(comment -> !comment.isEmpty())
        .toList();
  }

  private static Stream<MoveNote> notes(Transcript game) {
    return lines(game).flatMap(line -> line.notes().values().stream());
  }

  private static Stream<Transcript> lines(Transcript line) {
    return Stream.concat(
        Stream.of(line),
        line.notes().values().stream()
            .flatMap(note -> note.variations().stream())
            .flatMap(ExportLosses::lines));
  }
}
