package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.ChancePainter;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkStyle;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.room.Rooms;

/** The routes that need no profile: the games, their pictures and rules, and new rooms. */
final class GameRoutes {
  private final GamePages pages;
  private final Rooms rooms;
  private final boolean hall;

  /** How the host's marks and chances are painted. */
  private record Marks(Map<Mark, MarkStyle> marks, List<ChancePainter.Step> chances) {}

  GameRoutes(Catalog catalog, Rooms rooms, boolean hall) {
    this.pages = new GamePages(catalog);
    this.rooms = rooms;
    this.hall = hall;
  }

  void addTo(RoutesConfig routes) {
    Http.get(routes, "/api/games", context -> Http.sendJson(context, pages.games()));
    Http.get(
        routes,
        "/api/games/{game}/thumbnail.svg",
        context -> Http.send(context, Http.SVG, pages.thumbnail(game(context), isDark(context))));
    Http.get(
        routes,
        "/api/games/{game}/rules",
        context ->
            Http.send(
                context,
                Http.HTML,
                pages.rules(game(context), isDark(context), Http.language(context))));
    Http.get(routes, "/api/marks", context -> Http.sendJson(context, marks()));
    Http.get(
        routes,
        "/api/qr.svg",
        context -> Http.send(context, Http.SVG, QrSvg.of(context.queryParam("link"))));
    routes.post("/api/rooms", this::openRoom);
  }

  private void openRoom(Context context) throws IOException {
    if (!hall) {
      throw new RefusedException(Code.NOT_ALLOWED, Text.of("net.onlyItsWindow"));
    }
    Http.sendJson(
        context, rooms.open(NewRoom.parse(Http.body(context)).orElseThrow(Http::malformed)));
  }

  private Game<?> game(Context context) {
    return rooms.game(context.pathParam("game"));
  }

  private static boolean isDark(Context context) {
    return "1".equals(context.queryParam("dark"));
  }

  private static Marks marks() {
    Map<Mark, MarkStyle> styles = new EnumMap<>(Mark.class);
    for (Mark mark : Mark.values()) {
      styles.put(mark, MarkStyle.of(mark));
    }
    return new Marks(styles, ChancePainter.steps());
  }
}
