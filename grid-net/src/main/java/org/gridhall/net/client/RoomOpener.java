package org.gridhall.net.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Tokens;

/** Opens a room on a server. Unlike the rest of the client, this waits for the answer. */
public final class RoomOpener {
  static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Protocol.LONGEST_SILENCE)
          .build();

  private static final int LONGEST_ANSWER = 1 << 16;

  private RoomOpener() {}

  /** Returns the new room, or throws {@link BadInputException} with a sentence on why not. */
  public static NewRoom.Opened open(URI server, NewRoom room) {
    HttpRequest request =
        HttpRequest.newBuilder(server.resolve("api/rooms"))
            .timeout(Duration.ofSeconds(30))
            .header("Content-Type", "application/json")
            .header("Accept-Language", Language.current().toLanguageTag())
            .POST(HttpRequest.BodyPublishers.ofString(Protocol.write(room)))
            .build();
    try {
      HttpResponse<InputStream> response =
          HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        return read(server, body.readNBytes(LONGEST_ANSWER));
      }
    } catch (IOException e) {
      throw noServer(server).refusal();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static NewRoom.Opened read(URI server, byte[] body) throws IOException {
    JsonNode answer = Protocol.JSON.readTree(body);
    if (!Tokens.isWellFormed(answer.path("room").asText()) || !answer.hasNonNull("token")) {
      throw (answer.hasNonNull("text") ? Text.plain(answer.get("text").asText()) : noServer(server))
          .refusal();
    }
    return new NewRoom.Opened(answer.get("room").asText(), answer.get("token").asText());
  }

  private static Text noServer(URI server) {
    return Text.of("net.noServer", server.toString());
  }
}
