package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;
import org.jspecify.annotations.Nullable;

/** Gives a browser its profile, and that profile's settings, private link and download. */
record ProfileRoutes(Profiles profiles, ServerOptions options) {
  private static final int SMALLEST_ZOOM = 50;
  private static final int LARGEST_ZOOM = 300;
  private static final List<Choice> LANGUAGES =
      Language.all().stream()
          .map(language -> new Choice(language.getLanguage(), Language.name(language)))
          .toList();

  /** The key is that of a private link, if one is being opened. */
  private record SessionRequest(@Nullable String key, @Nullable Boolean replace) {}

  /** The address is the one for links to friends, if the server has been told of one. */
  private record Session(
      boolean hall,
      boolean owner,
      @Nullable URI url,
      PageSettings settings,
      List<Choice> languages) {}

  private record PageSettings(
      boolean dark, boolean reduceMotion, boolean sound, int zoom, @Nullable String language) {}

  private record Key(String key, Text limits) {}

  void addTo(RoutesConfig routes) {
    routes.post("/session", this::openSession);
    routes.put("/api/my/settings", this::changeSettings);
    Http.get(routes, "/api/my/key", this::showKey);
    Http.get(routes, "/api/my/download", this::download);
  }

  private void openSession(Context context) throws IOException {
    SessionRequest request = Http.body(context, SessionRequest.class);
    Optional<String> present = ProfileCookie.key(context.cookie(ProfileCookie.NAME));
    String key = request.key();
    if (key == null) {
      key = present.orElseGet(Tokens::create);
    } else if (!Tokens.isWellFormed(key) || !profiles.exists(key)) {
      throw new RefusedException(Code.NOT_FOUND, Text.of("net.noSuchProfile"));
    } else if (!Objects.equals(request.replace(), true)
        && present
            .filter(old -> !old.equals(request.key()) && profiles.hasGames(old))
            .isPresent()) {
      throw new RefusedException(Code.CONFLICT, Text.of("net.otherProfile"));
    }
    try (BrowserProfile profile = profiles.open(key)) {
      Settings settings = profile.menus().settings();
      PageSettings chosen =
          new PageSettings(
              settings.dark(),
              settings.reduceMotion(),
              settings.sound(),
              settings.zoom(),
              LANGUAGES.stream()
                  .map(Choice::value)
                  .filter(known -> known.equals(settings.language()))
                  .findAny()
                  .orElse(null));
      ProfileCookie.set(context, key);
      Http.sendJson(
          context,
          new Session(options.hall(), profile.isOwners(), options.publicUrl(), chosen, LANGUAGES));
    }
  }

  private void changeSettings(Context context) throws IOException {
    PageSettings chosen = Http.body(context, PageSettings.class);
    if (chosen.zoom() < SMALLEST_ZOOM
        || chosen.zoom() > LARGEST_ZOOM
        || (chosen.language() != null
            && LANGUAGES.stream().noneMatch(known -> known.value().equals(chosen.language())))) {
      throw Http.malformed();
    }
    try (BrowserProfile profile = ProfileCookie.open(context, profiles)) {
      profile.reserveSpace();
      profile
          .menus()
          .changeSettings(
              settings ->
                  settings
                      .withLook(chosen.dark(), chosen.reduceMotion(), chosen.sound(), chosen.zoom())
                      .withLanguage(chosen.language()));
      profile.profile().flushed().join();
      Http.sendJson(context, chosen);
    }
  }

  /** The link must lead somewhere, even if nothing has been stored yet. */
  private void showKey(Context context) {
    try (BrowserProfile profile = ProfileCookie.open(context, profiles)) {
      if (!profiles.exists(profile.key())) {
        profile.reserveSpace();
      }
      Http.sendJson(context, new Key(profile.key(), profile.describeSpace()));
    }
  }

  private void download(Context context) throws IOException {
    try (BrowserProfile profile = ProfileCookie.open(context, profiles)) {
      context
          .contentType("application/zip")
          .header("Content-Disposition", "attachment; filename=\"gridhall-profile.zip\"");
      profile.download(context.outputStream());
    }
  }
}
