package org.gridhall.net.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.jspecify.annotations.Nullable;

/** What all routes share: headers, bodies and refusals. */
final class Http {
  static final String JSON = "application/json";
  static final String HTML = "text/html; charset=utf-8";
  static final String SVG = "image/svg+xml";

  private static final String POLICY =
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self';"
          + " form-action 'self'; frame-ancestors 'none'";

  private static final String ACCEPT_LANGUAGE = "Accept-Language";
  private static final int MOST_LANGUAGES = 10;

  private Http() {}

  static void guard(RoutesConfig routes, OriginFilter origins) {
    Handler guard =
        context -> {
          context.header("Content-Security-Policy", POLICY);
          context.header("Referrer-Policy", "no-referrer");
          context.header("X-Content-Type-Options", "nosniff");
          context.header("Cache-Control", "no-cache");
          context.header("Vary", ACCEPT_LANGUAGE);
          origins.check(context.header("Host"), context.header("Origin"));
        };
    routes.before(guard);
    routes.wsBeforeUpgrade(guard);
    routes.exception(Exception.class, (failure, context) -> refuse(context, failure));
    // Javalin's own handler for this is nearer than the one above, and speaks of endpoints.
    routes.exception(
        NotFoundResponse.class, (failure, context) -> notFound(context, Text.of("net.noPage")));
  }

  /** Left to itself, Javalin answers every HEAD of a known route with an empty 200. */
  static void get(RoutesConfig routes, String path, Handler handler) {
    routes.get(path, handler);
    routes.head(path, handler);
  }

  static byte[] body(Context context, int longest, Text tooLarge) throws IOException {
    byte[] body =
        context.req().getContentLengthLong() > longest
            ? null
            : context.bodyInputStream().readNBytes(longest + 1);
    if (body == null || body.length > longest) {
      throw new RefusedException(Code.TOO_LARGE, tooLarge);
    }
    return body;
  }

  static String body(Context context) throws IOException {
    return new String(
        body(
            context,
            Limits.LONGEST_MESSAGE,
            Text.of("net.requestTooLarge", Limits.LONGEST_MESSAGE)),
        StandardCharsets.UTF_8);
  }

  static <T> T body(Context context, Class<T> type) throws IOException {
    try {
      return Optional.ofNullable(Protocol.JSON.readValue(body(context), type))
          .orElseThrow(Http::malformed);
    } catch (JsonProcessingException e) {
      throw malformed();
    }
  }

  /** Returns the translated language that a request likes best, or else English. */
  static Locale language(Context context) {
    String header = context.header(ACCEPT_LANGUAGE);
    try {
      return header == null
          ? Locale.ENGLISH
          : Language.first(
              Locale.LanguageRange.parse(header).stream()
                  .filter(range -> range.getWeight() > 0)
                  .limit(MOST_LANGUAGES)
                  .map(Locale.LanguageRange::getRange)
                  .toArray(String[]::new));
    } catch (IllegalArgumentException | IndexOutOfBoundsException illFormed) {
      return Locale.ENGLISH;
    }
  }

  /** A window's server starts games only for its window. */
  static void requireHall(boolean hall) {
    if (!hall) {
      throw new RefusedException(Code.NOT_ALLOWED, Text.of("net.onlyItsWindow"));
    }
  }

  static String query(Context context, String name) {
    return Objects.requireNonNullElse(context.queryParam(name), "");
  }

  static boolean isDark(Context context) {
    return query(context, "dark").equals("1");
  }

  static int number(@Nullable String text, int absent) {
    try {
      return text == null ? absent : Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw malformed();
    }
  }

  static RefusedException malformed() {
    return new RefusedException(Code.MALFORMED, Text.of("net.badRequest"));
  }

  static void send(Context context, String type, String body) {
    context.contentType(type).result(body.getBytes(StandardCharsets.UTF_8));
  }

  static void sendJson(Context context, Object value) {
    send(context, JSON, Language.speaking(language(context), () -> Protocol.write(value)));
  }

  static void notFound(Context context, Text text) {
    send(
        context.status(HttpStatus.NOT_FOUND),
        "text/plain; charset=utf-8",
        text.in(language(context)));
  }

  private static void refuse(Context context, Exception failure) {
    RefusedException refused = RefusedException.of(failure, Code.BAD_OPTIONS);
    context.status(
        switch (refused.code()) {
          case NO_PROFILE -> HttpStatus.UNAUTHORIZED;
          case NOT_ALLOWED -> HttpStatus.FORBIDDEN;
          case NO_GAME, NOT_FOUND -> HttpStatus.NOT_FOUND;
          case CONFLICT -> HttpStatus.CONFLICT;
          case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
          case BUSY, FAILED -> HttpStatus.SERVICE_UNAVAILABLE;
          case FULL -> HttpStatus.INSUFFICIENT_STORAGE;
          default -> HttpStatus.BAD_REQUEST;
        });
    sendJson(context, refused.refusal());
  }
}
