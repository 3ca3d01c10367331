package org.gridhall.app.menu;

import java.time.LocalDate;
import java.util.List;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.profile.Result;
import org.gridhall.app.profile.State;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.Times;
import org.gridhall.core.Level;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A stored game in the words that tables and lists show. */
public final class ResultTexts {
  private ResultTexts() {}

  /** Returns what a solo game is ranked by: its score, its moves, or else its time. */
  public static Text value(Result result) {
    if (result.byMoves() && result.score().isEmpty()) {
      return Text.of("history.moves", result.moves());
    }
    return result.score().isPresent()
        ? Text.of("play.number", result.score().getAsInt())
        : Times.hundredths(result.time());
  }

  public static Text helps(Result result) {
    return Text.joined(
        ", ",
        result.helps().stream()
            .map(help -> Text.of("history.help." + EnumWords.of(help)))
            .toList());
  }

  /** Returns a game's own title, or else names the day whose puzzle it is. */
  public static Text title(String title, @Nullable LocalDate daily) {
    return daily == null || !title.isEmpty()
        ? Text.plain(title)
        : Text.of("history.daily", daily.toString());
  }

  public static Text level(Level level) {
    return Text.of("history.level." + EnumWords.of(level));
  }

  static Text computer(Level level) {
    return Text.of("history.computer", level(level));
  }

  static Text date(Result result) {
    return Text.of("history.date", result.date().toEpochMilli());
  }

  static Text names(Result result) {
    return Text.joined(" – ", result.players().stream().map(ResultTexts::name).toList());
  }

  public static Text line(Result result) {
    if (result.state() == State.STUDIED) {
      return Text.joined(
          " · ",
          List.of(
              date(result),
              Text.of("history.study"),
              title(result.title(), result.daily()),
              result.players().size() > 1 ? names(result) : Text.EMPTY,
              Text.of("history.moves", result.moves())));
    }
    Text detail = result.isRecorded() ? value(result) : Times.seconds(result.time());
    return Text.joined(
        " · ",
        List.of(
            date(result),
            outcome(result),
            result.players().size() > 1 ? names(result) : detail,
            title(result.title(), result.daily()),
            helps(result)));
  }

  private static Text outcome(Result result) {
    if (!result.isRecorded()) {
      return Text.of("history.unfinished");
    }
    if (result.ownSeat().isEmpty() && result.winner().isPresent()) {
      return Text.of("history.wonBy", name(result.players().get(result.winner().getAsInt())));
    }
    if (result.isDraw()) {
      return Text.of("history.drawn");
    }
    return Text.of(result.isWin() ? "history.won" : "history.lost");
  }

  private static Text name(Player player) {
    Level level = player.level();
    return level == null ? Text.plain(player.name()) : computer(level);
  }
}
