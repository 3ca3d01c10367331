package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.ChancePainter;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkStyle;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.text.Language;
import org.gridhall.net.protocol.GameDescriptions;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.room.Rooms;

/** The routes that need no profile: the games, their pictures and rules, and new rooms. */
final class GameRoutes {
  private final Catalog catalog;
  private final Rooms rooms;
  private final boolean hall;

  // A picture may need a deal, so each is made only once.
  private final Map<Edition, String> thumbnails = new ConcurrentHashMap<>();
  private final Map<Edition, String> rules = new ConcurrentHashMap<>();

  private record Edition(String game, boolean dark, String language) {}

  /** How the host's marks and chances are painted. */
  private record Marks(Map<Mark, MarkStyle> marks, List<ChancePainter.Step> chances) {}

  GameRoutes(Catalog catalog, Rooms rooms, boolean hall) {
    this.catalog = catalog;
    this.rooms = rooms;
    this.hall = hall;
  }

  void addTo(RoutesConfig routes) {
    Http.get(
        routes,
        "/api/games",
        context -> Http.sendJson(context, GameDescriptions.of(catalog.games())));
    Http.get(
        routes,
        "/api/games/{game}/thumbnail.svg",
        context -> Http.send(context, Http.SVG, thumbnail(game(context), Http.isDark(context))));
    Http.get(
        routes,
        "/api/games/{game}/rules",
        context ->
            Http.send(
                context,
                Http.HTML,
                rules(game(context), Http.isDark(context), Http.language(context))));
    Http.get(routes, "/api/marks", context -> Http.sendJson(context, marks()));
    Http.get(
        routes,
        "/api/qr.svg",
        context -> Http.send(context, Http.SVG, QrSvg.of(context.queryParam("link"))));
    routes.post("/api/rooms", this::openRoom);
  }

  private void openRoom(Context context) throws IOException {
    Http.requireHall(hall);
    Http.sendJson(
        context, rooms.open(NewRoom.parse(Http.body(context)).orElseThrow(Http::malformed)));
  }

  private Game<?> game(Context context) {
    return rooms.game(context.pathParam("game"));
  }

  private String thumbnail(Game<?> game, boolean dark) {
    return thumbnails.computeIfAbsent(
        new Edition(game.about().id(), dark, ""),
        edition -> Svg.of(Illustration.thumbnail(game).picture(), Map.of(), dark));
  }

  private String rules(Game<?> game, boolean dark, Locale language) {
    return rules.computeIfAbsent(
        new Edition(game.about().id(), dark, language.getLanguage()),
        edition ->
            Language.speaking(
                language, () -> RulesHtml.of(game.about().rulesPage(language), game, dark)));
  }

  private static Marks marks() {
    Map<Mark, MarkStyle> styles = new EnumMap<>(Mark.class);
    for (Mark mark : Mark.values()) {
      styles.put(mark, MarkStyle.of(mark));
    }
    return new Marks(styles, ChancePainter.steps());
  }
}
