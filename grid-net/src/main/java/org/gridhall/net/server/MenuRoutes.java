package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.gridhall.app.menu.Dailies;
import org.gridhall.app.menu.DealFailure;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.GameListView;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.GameRef;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Options;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.room.Rooms;
import org.gridhall.net.work.Workers;
import org.jspecify.annotations.Nullable;

/** A profile's menus, and the ways into a game: {@link Menus} and {@link Games} over HTTP. */
final class MenuRoutes {
  private static final int LONGEST_PAGE = 200;

  private final Profiles profiles;
  private final Rooms rooms;
  private final RoomEntrance entrance;
  private final Workers workers;
  private final boolean hall;
  private final Uploads uploads = new Uploads();

  private interface Answer {
    Object to(Context context, BrowserProfile profile) throws IOException;
  }

  private record Change(Map<String, String> state, String key, String value) {}

  private record Form(Map<String, String> state, @Nullable String name) {}

  /** Where to go next; exactly one is set. */
  private record Started(
      @Nullable GameRef ref, @Nullable String room, @Nullable DealFailure failure) {
    static Started at(GameRef ref) {
      return new Started(ref, null, null);
    }

    static Started in(String room) {
      return new Started(null, room, null);
    }
  }

  private record Uploaded(String list, int size) {}

  MenuRoutes(Profiles profiles, Rooms rooms, RoomEntrance entrance, Workers workers, boolean hall) {
    this.profiles = profiles;
    this.rooms = rooms;
    this.entrance = entrance;
    this.workers = workers;
    this.hall = hall;
  }

  void addTo(RoutesConfig routes) {
    Http.get(routes, "/api/my/picker", handler((context, my) -> my.menus().picker()));
    Http.get(
        routes, "/api/my/setup/{game}", handler((context, my) -> my.menus().setup(game(context))));
    Http.get(
        routes,
        "/api/my/history/{game}",
        handler((context, my) -> my.menus().history(game(context), query(context, "options"))));
    Http.get(routes, "/api/my/files/{list}", handler(this::listGames));
    routes.post("/api/my/setup/{game}", handler(this::changeSetup));
    routes.post(
        "/api/my/start/{game}",
        dealing(
            (game, form, my) ->
                Started.at(workers.deal(() -> my.games().start(game, form.state())))));
    routes.post(
        "/api/my/study/{game}",
        dealing(
            (game, form, my) ->
                Started.at(workers.deal(() -> my.games().study(game, form.state())))));
    routes.post(
        "/api/my/set-up/{game}",
        dealing(
            (game, form, my) ->
                Started.at(workers.deal(() -> my.games().setUp(game, form.state())))));
    Http.get(
        routes,
        "/api/my/dailies/{day}",
        handler(
            (context, my) ->
                my.menus()
                    .dailies(
                        day(context),
                        Math.max(1, Http.number(context.queryParam("days"), Dailies.DAYS)))));
    Http.get(routes, "/api/my/preview/{game}", this::preview);
    routes.post(
        "/api/my/daily/{game}/{day}",
        handler(
            (context, my) -> {
              String game = game(context);
              LocalDate day = day(context);
              return start(my, () -> my.games().daily(game, day));
            }));
    routes.post(
        "/api/my/lesson/{game}/{id}",
        handler(
            (context, my) -> {
              String game = game(context);
              String id = context.pathParam("id");
              return start(my, () -> my.games().lesson(game, id));
            }));
    routes.post("/api/my/room/{game}", dealing(this::openRoom));
    routes.post("/api/my/resume/{game}", handler(this::resume));
    routes.post(
        "/api/my/rejoin/{game}/{key}",
        handler((context, my) -> rejoin(new GameRef(game(context), context.pathParam("key")), my)));
    routes.post("/api/my/files", handler(this::upload));
    routes.post("/api/my/files/{list}/{index}", handler(this::openListed));
  }

  private interface Deal {
    Started start(String game, Form form, BrowserProfile profile);
  }

  private Handler handler(Answer answer) {
    return context -> {
      try (BrowserProfile profile = profile(context)) {
        Http.sendJson(context, answer.to(context, profile));
      }
    };
  }

  private Handler dealing(Deal deal) {
    return handler(
        (context, my) -> {
          String game = game(context);
          Form form = Http.body(context, Form.class);
          my.reserveSpace();
          try {
            return deal.start(game, form, my);
          } catch (BadInputException e) {
            return new Started(null, null, my.menus().failure(game, form.state(), e));
          }
        });
  }

  private SetupView changeSetup(Context context, BrowserProfile my) throws IOException {
    Change change = Http.body(context, Change.class);
    return my.menus().change(game(context), change.state(), change.key(), change.value());
  }

  /** The player's today is at most one day away from ours. */
  private static LocalDate day(Context context) {
    LocalDate ours = LocalDate.now(ZoneOffset.UTC);
    return ours.minusDays(Dailies.DAYS)
        .datesUntil(ours.plusDays(2))
        .filter(day -> day.toString().equals(context.pathParam("day")))
        .findFirst()
        .orElseThrow(() -> new RefusedException(Code.NOT_FOUND, Text.of("net.noSuchDay")));
  }

  private Started start(BrowserProfile my, Supplier<GameRef> game) {
    my.reserveSpace();
    return Started.at(workers.deal(game));
  }

  private void preview(Context context) {
    String game = game(context);
    Map<String, String> options = Options.parse(query(context, "options"));
    boolean dark = query(context, "dark").equals("1");
    try (BrowserProfile my = profile(context)) {
      Http.send(
          context,
          Http.SVG,
          workers.deal(() -> Svg.of(my.menus().preview(game, options).picture(), Map.of(), dark)));
    }
  }

  private BrowserProfile profile(Context context) {
    if (!hall) {
      throw new RefusedException(Code.NOT_ALLOWED, Text.of("net.onlyItsWindow"));
    }
    return ProfileCookie.open(context, profiles);
  }

  private Started openRoom(String game, Form form, BrowserProfile my) {
    NewRoom request = NewRoom.of(game, my.menus().chosen(game, form.state()));
    return Started.in(
        entrance.open(
            form.name() == null || form.name().isBlank() ? request : request.withName(form.name()),
            my));
  }

  private Started resume(Context context, BrowserProfile my) {
    return rejoin(
        my.games()
            .resume(game(context))
            .orElseThrow(
                () -> new RefusedException(Code.NOT_FOUND, Text.of("net.nothingToContinue"))),
        my);
  }

  private Started rejoin(GameRef ref, BrowserProfile my) {
    if (ref.room().isEmpty()) {
      return Started.at(ref);
    }
    if (rooms.isPlaying(ref)) {
      return Started.in(ref.room().orElseThrow());
    }
    return start(my, () -> my.games().playOn(ref));
  }

  private Uploaded upload(Context context, BrowserProfile my) throws IOException {
    byte[] body =
        Http.body(
            context,
            Limits.UPLOAD_MEGABYTES << 20,
            Text.of("net.uploadTooLarge", Limits.UPLOAD_MEGABYTES));
    String name = query(context, "name");
    String favoured = query(context, "game").isEmpty() ? null : query(context, "game");
    GameList list =
        workers.deal(
            () ->
                name.isEmpty()
                    ? my.games().parse(new String(body, StandardCharsets.UTF_8), favoured)
                    : my.games().read(name, new ByteArrayInputStream(body), favoured));
    return new Uploaded(uploads.put(my.id(), list, body.length), list.size());
  }

  private GameListView listGames(Context context, BrowserProfile my) {
    GameList list = uploads.get(my.id(), context.pathParam("list"));
    // The games are searched and sorted by their words.
    return Language.speaking(
        Http.language(context),
        () ->
            list.view(
                query(context, "query"),
                Http.number(context.queryParam("sort"), -1),
                query(context, "descending").equals("true"),
                Math.max(0, Http.number(context.queryParam("offset"), 0)),
                Math.max(
                    0,
                    Math.min(
                        LONGEST_PAGE, Http.number(context.queryParam("limit"), LONGEST_PAGE)))));
  }

  private Started openListed(Context context, BrowserProfile my) {
    GameList list = uploads.get(my.id(), context.pathParam("list"));
    int index = Http.number(context.pathParam("index"), 0);
    if (index < 0 || index >= list.size()) {
      throw Http.malformed();
    }
    return start(my, () -> my.games().open(list, index));
  }

  private String game(Context context) {
    return rooms.game(context.pathParam("game")).about().id();
  }

  private static String query(Context context, String name) {
    return Objects.requireNonNullElse(context.queryParam(name), "");
  }
}
