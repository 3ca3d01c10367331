package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.engine.text.Text;

/** The page at each of its addresses, its files, and its libraries. */
record PageRoutes(boolean hall) {
  private static final List<String> PAGES =
      List.of(
          "/",
          "/new/{game}",
          "/play/{game}/{key}",
          "/rules/{game}",
          "/daily",
          "/history",
          "/history/{game}",
          "/open",
          "/settings",
          "/key");
  private static final String FOLDER = "/org/gridhall/net/page/";

  private static final Pattern FILE =
      Pattern.compile("(?:[\\w-]+/)*+[\\w-]+(?:\\.[\\w-]+)*\\.(\\w+)");
  private static final Pattern IN_LIBRARY = Pattern.compile("lib/([\\w-]+)/(.+)");
  private static final Map<String, String> TYPES =
      Map.of(
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", Http.SVG,
          "png", "image/png",
          "wav", "audio/wav",
          "json", Http.JSON,
          "webmanifest", "application/manifest+json");

  void addTo(RoutesConfig routes) {
    for (String path : PAGES) {
      Http.get(
          routes,
          path,
          hall ? PageRoutes::page : context -> Http.notFound(context, Text.of("net.noFrontPage")));
    }
    Http.get(routes, "/r/{room}", PageRoutes::page);
    Http.get(routes, "/static/<name>", PageRoutes::file);
  }

  /**
   * The page finds everything from its base, which is relative so that a proxy may add a prefix.
   */
  private static void page(Context context) throws IOException {
    String path = context.path();
    if (path.matches("(/[\\w-]+)+/")) {
      context.redirect(
          ".." + path.substring(path.lastIndexOf('/', path.length() - 2), path.length() - 1));
      return;
    }
    long depth = path.chars().filter(letter -> letter == '/').count() - 1;
    String page = new String(resource(FOLDER + "index.html").orElseThrow(), StandardCharsets.UTF_8);
    Locale language = Http.language(context);
    Http.send(
        context,
        Http.HTML,
        page.replace("{base}", "./" + "../".repeat((int) depth))
            .replace("{language}", language.getLanguage())
            .replace("{needsJavaScript}", Text.of("net.needsJavaScript").in(language)));
  }

  private static void file(Context context) throws IOException {
    String name = context.pathParam("name");
    Matcher parts = FILE.matcher(name);
    String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
    Matcher library = IN_LIBRARY.matcher(name);
    Optional<byte[]> bytes = Optional.empty();
    if (type != null) {
      bytes =
          library.matches()
              ? inWebJar(library.group(1), library.group(2))
              : resource(FOLDER + name);
    }
    if (type != null && bytes.isPresent()) {
      context.contentType(type).result(bytes.get());
    } else {
      Http.notFound(context, Text.of("net.noFile"));
    }
  }

  /** A WebJar keeps its files under its version, which only the pom should have to name. */
  private static Optional<byte[]> inWebJar(String artifact, String file) throws IOException {
    Properties pom = new Properties();
    pom.load(
        new ByteArrayInputStream(
            resource("/META-INF/maven/org.webjars.npm/" + artifact + "/pom.properties")
                .orElse(new byte[0])));
    return resource(
        "/META-INF/resources/webjars/" + artifact + "/" + pom.getProperty("version") + "/" + file);
  }

  private static Optional<byte[]> resource(String name) throws IOException {
    try (InputStream in = PageRoutes.class.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    }
  }
}
