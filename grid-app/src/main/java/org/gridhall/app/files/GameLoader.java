package org.gridhall.app.files;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Deal;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Transcript;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Makes a new, paused session of something that has been read. */
interface GameLoader {
  /** Takes the options that the user has asked for, and the seed for a game that is dealt. */
  GameSession<?> load(Map<String, String> options, long seed);

  static <S> GameLoader ofSave(Game<S> game, SavedGame saved) {
    return (options, seed) -> {
      GameSession<S> stored = Saves.restore(saved, game);
      requireAgreement("files.saveConflicts", stored.table().start(), options);
      return stored.copy();
    };
  }

  static GameLoader ofCode(Start<?> start) {
    return (options, seed) -> {
      requireAgreement("files.codeConflicts", start, options);
      return begin(start).mark(Help.IMPORTED);
    };
  }

  static <S> GameLoader ofTranscript(Game<S> game, Transcript transcript) {
    return (options, seed) -> {
      if (transcript.refusalPhrase().isPresent()) {
        throw new BadInputException(transcript.refusalPhrase().get());
      }
      Table<S> table = paused(start(game, transcript, options, seed));
      TranscriptImport.play(transcript, table);
      Seating seating = people(game.about().seats(), transcript.players());
      String title = GameSummary.oneLine(transcript.title());
      return new GameSession<>(GameSession.newId(), table, seating, title).mark(Help.IMPORTED);
    };
  }

  static <S> GameSession<S> begin(Start<S> start) {
    return new GameSession<>(paused(start), Seating.people(start.game().about()));
  }

  /** The options that were asked for go before the transcript's own. */
  static <S> Start<S> start(
      Game<S> game, Transcript transcript, Map<String, String> asked, long seed) {
    if (transcript.position().isEmpty()) {
      Map<String, String> options = new LinkedHashMap<>(transcript.options());
      options.putAll(asked);
      return Start.deal(game, options, seed);
    }
    Notation<S> notation =
        game.notation()
            .orElseThrow(() -> Text.of("game.noPositionText", Text.name(game)).refusal());
    String position = transcript.position().get().strip();
    Deal deal = Deal.of(game.options(), asked, seed).preferring(transcript.options());
    S state = notation.read(position, deal);
    // An option that promises something of a deal, such as its difficulty, is not taken on trust.
    Map<String, String> checked = notation.checkedOptions(state);
    if (!deal.choices().texts().entrySet().containsAll(checked.entrySet())) {
      Map<String, String> options = new LinkedHashMap<>(asked);
      options.putAll(checked);
      deal = Deal.of(game.options(), options, seed).preferring(transcript.options());
      state = notation.read(position, deal);
    }
    Move firstMove =
        transcript.firstMove().isEmpty()
            ? null
            : notation.readMove(state, transcript.firstMove().get());
    return new Start<>(game, deal.choices(), seed, state, Text.of(deal.notePhrase()), firstMove);
  }

  private static <S> Table<S> paused(Start<S> start) {
    Table<S> table = new Table<>(start);
    table.clock().setPaused(true);
    table.clock().setElapsed(Duration.ZERO);
    return table;
  }

  private static Seating people(List<String> seats, List<String> names) {
    return Seating.of(
        IntStream.range(0, seats.size())
            .mapToObj(i -> (i < names.size() && !names.get(i).isBlank() ? names : seats).get(i))
            .map(Player::person)
            .toList());
  }

  private static void requireAgreement(
      String conflictKey, Start<?> start, Map<String, String> options) {
    Map<String, String> own = start.choices().texts();
    if (own.entrySet().containsAll(options.entrySet())) {
      return;
    }
    Map<String, String> wanted = start.game().options().resolve(options).texts();
    for (String key : options.keySet()) {
      if (!Objects.equals(own.get(key), wanted.get(key))) {
        throw Text.of(
                conflictKey, key, String.valueOf(own.get(key)), String.valueOf(wanted.get(key)))
            .refusal();
      }
    }
  }
}
