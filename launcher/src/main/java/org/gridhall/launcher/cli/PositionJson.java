package org.gridhall.launcher.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Status;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A position's fields for scripts. Unlike its text, they hold the secrets. */
record PositionJson(
    String game,
    Map<String, Object> options,
    long seed,
    @Nullable String code,
    @Nullable String start,
    @Nullable String position,
    List<String> played,
    List<@Nullable String> seen,
    @Nullable Integer toMove,
    List<String> moves,
    boolean over,
    @Nullable Integer winner,
    @Nullable List<Integer> places,
    List<Integer> scores,
    List<MistakeJson> mistakes,
    Map<String, Long> figures,
    String reason,
    String note,
    Map<String, String> tags,
    @Nullable String opening) {
  record MistakeJson(List<String> cells, String text) {}

  static <S> PositionJson of(Table<S> table) {
    Game<S> game = table.game();
    Start<S> start = table.start();
    Status status = table.status();
    int seats = game.about().seats().size();
    Map<String, Long> figures = new LinkedHashMap<>();
    status.figures().forEach(figure -> figures.put(figure.key(), figure.value()));
    return new PositionJson(
        game.about().id(),
        Json.options(game.options(), start.choices().texts()),
        start.seed(),
        shareCode(start),
        positionText(game, start.state()),
        positionText(game, table.state()),
        table.played().stream().map(RecordedMove::text).toList(),
        PositionText.seenMoves(table).stream().map(text -> text.orElse(null)).toList(),
        Json.orNull(status.toMove()),
        table.moves().stream().map(move -> table.referee().write(table.state(), move)).toList(),
        status.isOver(),
        Json.orNull(status.winner()),
        status.isOver() && seats > 1 ? status.places(seats) : null,
        Json.scores(status.scores(), seats),
        game.rules().mistakes(table.visible()).stream()
            .map(
                mistake ->
                    new MistakeJson(Json.cells(mistake.cells()), Text.of(mistake.phrase()).words()))
            .toList(),
        figures,
        Text.of(status.reasonPhrase()).words(),
        start.note().words(),
        table.record().tags(),
        PositionText.opening(table).map(Text::words).orElse(null));
  }

  private static @Nullable String shareCode(Start<?> start) {
    try {
      return ShareCode.of(start);
    } catch (BadInputException e) {
      return null;
    }
  }

  private static <S> @Nullable String positionText(Game<S> game, S state) {
    return game.notation().map(notation -> notation.write(state)).orElse(null);
  }
}
