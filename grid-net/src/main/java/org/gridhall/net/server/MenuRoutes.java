package org.gridhall.net.server;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import org.gridhall.app.menu.Dailies;
import org.gridhall.app.menu.DailiesView;
import org.gridhall.app.menu.SetupView;
import org.gridhall.core.Options;
import org.gridhall.engine.svg.Svg;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.work.Workers;

/** What a profile's menus show: {@link Menus} over HTTP. */
record MenuRoutes(ProfileApi api, Workers workers) {
  private record Change(Map<String, String> state, String key, String value) {}

  void add() {
    api.get("picker", (context, my) -> my.menus().picker());
    api.get("setup/{game}", (context, my) -> my.menus().setup(api.game(context)));
    api.post("setup/{game}", this::changeSetup);
    api.get(
        "history/{game}",
        (context, my) -> my.menus().history(api.game(context), Http.query(context, "options")));
    api.get("dailies/{day}", MenuRoutes::dailies);
    Http.get(api.routes(), ProfileApi.BASE + "preview/{game}", this::preview);
  }

  private SetupView changeSetup(Context context, BrowserProfile my) throws IOException {
    Change change = Http.body(context, Change.class);
    return my.menus().change(api.game(context), change.state(), change.key(), change.value());
  }

  private static DailiesView dailies(Context context, BrowserProfile my) {
    int days = Http.number(context.queryParam("days"), Dailies.DAYS);
    return my.menus().dailies(ProfileApi.day(context), Math.max(1, days));
  }

  private void preview(Context context) {
    String game = api.game(context);
    Map<String, String> options = Options.parse(Http.query(context, "options"));
    boolean dark = Http.isDark(context);
    try (BrowserProfile my = api.open(context)) {
      Http.send(
          context,
          Http.SVG,
          workers.deal(() -> Svg.of(my.menus().preview(game, options).picture(), Map.of(), dark)));
    }
  }
}
