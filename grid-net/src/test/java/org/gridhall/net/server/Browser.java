package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.gridhall.app.view.GameRef;
import org.gridhall.net.protocol.Protocol;

/** Asks a server what the page does, and keeps its cookie. */
final class Browser {
  static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  static final String TWO_PEOPLE = "{'state':{'seat.1':'person','name.0':'Ann','name.1':'Bob'}}";

  private final Supplier<URI> base;
  private String cookie;

  Browser(Supplier<URI> base) {
    this.base = base;
    post("session", "{}");
  }

  /** Follows a private link. */
  Browser withKey(String key) {
    post("session", "{'key':'" + key + "'}");
    return this;
  }

  /** Sends a request, whose body is JSON with single quotes. */
  HttpResponse<byte[]> ask(String method, String path, String body, String... headers) {
    return ask(method, path, body.replace('\'', '"').getBytes(StandardCharsets.UTF_8), headers);
  }

  HttpResponse<byte[]> ask(String method, String path, byte[] body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(base.get().resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
    if (cookie != null) {
      request.header("Cookie", cookie);
    }
    HttpResponse<byte[]> response =
        HTTP.sendAsync(
                (headers.length > 0 ? request.headers(headers) : request).build(),
                HttpResponse.BodyHandlers.ofByteArray())
            .join();
    response
        .headers()
        .firstValue("Set-Cookie")
        .ifPresent(set -> cookie = set.substring(0, set.indexOf(';')));
    return response;
  }

  JsonNode get(String path) {
    return json(ask("GET", path, ""), 200);
  }

  JsonNode post(String path, String body) {
    return json(ask("POST", path, body), 200);
  }

  GameRef start(String game, String form) {
    return ref(post("api/my/start/" + game, form));
  }

  TestSocket open(GameRef ref) {
    return connect("ws/my/" + ref.game() + "/" + ref.key(), "");
  }

  /** Says hello for the full view, with more fields if there are any. */
  TestSocket connect(String path, String fields) {
    return new TestSocket(base.get().resolve(path), cookie)
        .say("{'type':'hello','protocol':1,'view':'full'" + fields + "}");
  }

  static GameRef ref(JsonNode started) {
    assertThat(started.path("ref").isObject()).as(started.toString()).isTrue();
    return Protocol.JSON.convertValue(started.path("ref"), GameRef.class);
  }

  static JsonNode json(HttpResponse<byte[]> response, int status) {
    assertThat(response.statusCode())
        .as(new String(response.body(), StandardCharsets.UTF_8))
        .isEqualTo(status);
    try {
      return Protocol.JSON.readTree(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
