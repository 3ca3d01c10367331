package org.gridhall.app.files;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Transcript;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Plays moves that a user has typed: as plain words if they are that, or else as a file's text. */
final class TypedMoves {
  /** The "12." or "12..." before a move that was copied from a book. */
  private static final Pattern MOVE_NUMBER = Pattern.compile("(?<!\\S)\\d++\\.++(?!\\S)");

  private static final Pattern LAST_WORD = Pattern.compile("\\s\\p{L}++\\z");

  private TypedMoves() {}

  /** Takes what opens the game afresh, since the first reading may fail half way through. */
  static GameSession<?> play(String moves, Supplier<GameSession<?>> opener) {
    GameSession<?> session = opener.get();
    Table<?> table = session.table();
    table.dropRecordedResult();
    int before = table.played().size();
    String plain = MOVE_NUMBER.matcher(moves).replaceAll("").strip();
    try {
      table.playAll(plain);
    } catch (BadInputException notPlain) {
      // After plain moves, a last word is a slip rather than a title.
      if (table.played().size() > before && LAST_WORD.matcher(moves.strip()).find()) {
        throw notPlain;
      }
      Transcript transcript =
          asFile(table.game(), moves)
              .filter(read -> !read.moves().equals(List.of(plain.split("\\s+"))))
              .orElseThrow(() -> notPlain);
      session = opener.get();
      session.table().dropRecordedResult();
      TranscriptImport.play(transcript, session.table());
    }
    return session.mark(Help.IMPORTED);
  }

  private static Optional<Transcript> asFile(Game<?> game, String moves) {
    Optional<Transcript> transcript =
        GameReader.of(game, InputFile.pasted(Text.EMPTY, moves))
            .onlyGame()
            .filter(one -> !one.moves().isEmpty());
    Optional<String> position = transcript.flatMap(Transcript::position);
    if (position.isPresent()
        && !position.get().equals(new Table<>(Start.deal(game, Map.of(), 0)).origin().position())) {
      throw Text.of("files.movesWithPosition").refusal();
    }
    return transcript;
  }
}
