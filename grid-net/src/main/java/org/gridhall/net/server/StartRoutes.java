package org.gridhall.net.server;

import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Supplier;
import org.gridhall.app.menu.DealFailure;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.GameListView;
import org.gridhall.app.menu.Setup;
import org.gridhall.app.view.GameRef;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.work.Workers;
import org.jspecify.annotations.Nullable;

/** The ways into a game, a room or a file: {@link Games} over HTTP. */
final class StartRoutes {
  private static final int LONGEST_PAGE = 200;

  private final ProfileApi api;
  private final RoomConnector roomConnector;
  private final Workers workers;
  private final Uploads uploads = new Uploads();

  private record Form(Map<String, String> state) {}

  private interface FormAnswer {
    Started start(BrowserProfile my, String game, Map<String, String> form);
  }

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

  StartRoutes(ProfileApi api, RoomConnector roomConnector, Workers workers) {
    this.api = api;
    this.roomConnector = roomConnector;
    this.workers = workers;
  }

  void add() {
    postForm("start", (my, game, form) -> deal(my, () -> my.games().start(game, form)));
    postForm("study", (my, game, form) -> deal(my, () -> my.games().study(game, form)));
    postForm("set-up", (my, game, form) -> deal(my, () -> my.games().setUp(game, form)));
    postForm("room", this::openRoom);
    api.post("daily/{game}/{day}", this::daily);
    api.post("lesson/{game}/{id}", this::lesson);
    api.post("resume/{game}", this::resume);
    api.post(
        "rejoin/{game}/{key}",
        (context, my) -> rejoin(new GameRef(api.game(context), context.pathParam("key")), my));
    api.post("files", this::upload);
    api.get("files/{list}", this::listGames);
    api.post("files/{list}/{index}", this::openListed);
  }

  /** A form that cannot be dealt is answered with what would work instead. */
  private void postForm(String name, FormAnswer answer) {
    api.post(
        name + "/{game}",
        (context, my) -> {
          String game = api.game(context);
          Map<String, String> form = Http.body(context, Form.class).state();
          try {
            return answer.start(my, game, form);
          } catch (BadInputException e) {
            return new Started(null, null, my.menus().failure(game, form, e));
          }
        });
  }

  private Started deal(BrowserProfile my, Supplier<GameRef> game) {
    my.reserveSpace();
    return Started.at(workers.deal(game));
  }

  private Started openRoom(BrowserProfile my, String game, Map<String, String> form) {
    my.reserveSpace();
    Setup setup = my.menus().chosen(game, form);
    Started started = Started.in(roomConnector.open(NewRoom.of(game, setup), my));
    my.menus().remember(game, setup);
    return started;
  }

  private Started daily(Context context, BrowserProfile my) {
    String game = api.game(context);
    LocalDate day = ProfileApi.day(context);
    return deal(my, () -> my.games().daily(game, day));
  }

  private Started lesson(Context context, BrowserProfile my) {
    String game = api.game(context);
    String id = context.pathParam("id");
    return deal(my, () -> my.games().lesson(game, id));
  }

  private Started resume(Context context, BrowserProfile my) {
    GameRef ref =
        my.games()
            .resume(api.game(context))
            .orElseThrow(
                () -> new RefusedException(Code.NOT_FOUND, Text.of("net.nothingToContinue")));
    return rejoin(ref, my);
  }

  /** A game whose room has gone is copied, to be played on. */
  private Started rejoin(GameRef ref, BrowserProfile my) {
    if (ref.room().isEmpty()) {
      return Started.at(ref);
    }
    return api.rooms().isPlaying(ref)
        ? Started.in(ref.room().orElseThrow())
        : deal(my, () -> my.games().playOn(ref));
  }

  /** The body is a file if it has a name, and else pasted text. */
  private Uploaded upload(Context context, BrowserProfile my) throws IOException {
    byte[] body =
        Http.body(
            context,
            Limits.UPLOAD_MEGABYTES << 20,
            Text.of("net.uploadTooLarge", Limits.UPLOAD_MEGABYTES));
    String name = Http.query(context, "name");
    String favoured = context.queryParam("game");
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
    String query = Http.query(context, "query");
    int sort = Http.number(context.queryParam("sort"), -1);
    boolean descending = Http.query(context, "descending").equals("true");
    int offset = Math.max(0, Http.number(context.queryParam("offset"), 0));
    int limit = Math.min(LONGEST_PAGE, Http.number(context.queryParam("limit"), LONGEST_PAGE));
    // The games are searched and sorted by their words.
    return Language.speaking(
        Http.language(context),
        () -> list.view(query, sort, descending, offset, Math.max(0, limit)));
  }

  private Started openListed(Context context, BrowserProfile my) {
    GameList list = uploads.get(my.id(), context.pathParam("list"));
    int index = Http.number(context.pathParam("index"), 0);
    if (index < 0 || index >= list.size()) {
      throw Http.malformed();
    }
    return deal(my, () -> my.games().open(list, index));
  }
}
