package org.gridhall.app.menu;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.Times;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A stored game in the words that tables and lists show. */
public final class ResultTexts {
  private ResultTexts() {}

  /** Returns what a solo game is ranked by: its score, its moves, or else its time. */
  public static Text value(ListedGame result) {
    if (result.byMoves() && result.score().isEmpty()) {
      return Text.of("history.moves", result.moves());
    }
    return result.score().isPresent()
        ? Text.of("play.number", result.score().getAsInt())
        : Times.hundredths(result.time());
  }

  public static Text helps(ListedGame result) {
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
        : Text.of("history.daily", day("history.date", daily));
  }

  /** Returns how a daily went. It names no move, and so spoils nothing. */
  public static Text toShare(Game<?> game, ListedGame daily) {
    Text how =
        daily.score().isPresent()
            ? Text.of("history.shared.score", daily.score().getAsInt())
            : !daily.isWin()
                ? Text.of("history.shared.missed")
                : daily.isDailyProblem()
                    ? Text.of("history.shared.won")
                    : Text.of("history.shared.solved", value(daily));
    return Text.joined(
        " · ",
        List.of(
            Text.of("history.shared", Text.name(game), String.valueOf(daily.daily())),
            how,
            daily.isAssisted() ? Text.of("history.shared.help", helps(daily)) : Text.EMPTY));
  }

  /** Returns a win's clicks, efficiency and rate, if its game counts them. */
  private static Text clicks(@Nullable Game<?> game, ListedGame result) {
    return result
        .clicks()
        .map(
            clicks ->
                Text.of(
                    "history.clicks",
                    clicks.made(),
                    clicks.efficiency(),
                    clicks.rate(result.time()),
                    game == null ? clicks.label() : Text.label(game, clicks.label())))
        .orElse(Text.EMPTY);
  }

  /** Returns a day's name in the reader's own way. */
  static Text day(String key, LocalDate day) {
    return Text.of(
        key, day.atTime(LocalTime.NOON).atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
  }

  public static Text level(Level level) {
    return Text.of("history.level." + EnumWords.of(level));
  }

  static Text computer(Level level) {
    return Text.of("history.computer", level(level));
  }

  public static Text date(ListedGame result) {
    return Text.of("history.date", result.date().toEpochMilli());
  }

  static Text names(@Nullable Game<?> game, ListedGame result) {
    return Text.joined(" – ", result.players().stream().map(player -> name(game, player)).toList());
  }

  /** Takes null for a game whose plugin has gone. */
  public static Text line(@Nullable Game<?> game, ListedGame result) {
    if (result.state() == SaveState.STUDIED) {
      return Text.joined(
          " · ",
          List.of(
              date(result),
              Text.of("history.study"),
              title(result.title(), result.daily()),
              result.players().size() > 1 ? names(game, result) : Text.EMPTY,
              Text.of("history.moves", result.moves())));
    }
    Text detail = result.isRecorded() ? value(result) : Times.seconds(result.time());
    return Text.joined(
        " · ",
        List.of(
            date(result),
            outcome(game, result),
            result.players().size() > 1 ? names(game, result) : detail,
            clicks(game, result),
            title(result.title(), result.daily()),
            helps(result)));
  }

  private static Text outcome(@Nullable Game<?> game, ListedGame result) {
    if (!result.isRecorded()) {
      return Text.of(result.isAbandoned() ? "history.abandoned" : "history.unfinished");
    }
    if (result.ownSeat().isEmpty() && result.winner().isPresent()) {
      return Text.of("history.wonBy", name(game, result.players().get(result.winner().getAsInt())));
    }
    if (result.isDraw()) {
      return Text.of("history.drawn");
    }
    return Text.of(result.isWin() ? "history.won" : "history.lost");
  }

  private static Text name(@Nullable Game<?> game, Player player) {
    Level level = player.level();
    if (level != null) {
      return computer(level);
    }
    return game == null ? Text.plain(player.name()) : BoardTexts.name(game, player);
  }
}
