package org.gridhall.app.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.app.json.StrictJson;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Transcript;
import org.gridhall.engine.text.Text;

/** Reads the positions that {@code gridhall show --json} prints, one a line. */
final class ShownJson {
  private static final Pattern GAME = Pattern.compile("\"game\"\\s*+:\\s*+\"([\\w-]++)\"");

  private ShownJson() {}

  /**
   * Returns the id of the game whose positions a text holds. A save, even a damaged one, has none.
   */
  static Optional<String> game(String text) {
    boolean isShown =
        text.stripLeading().startsWith("{")
            && text.contains("\"options\"")
            && !text.contains("\"gridhall-save\"")
            && !text.contains("\"savedAt\"");
    Matcher game = GAME.matcher(text);
    return isShown && game.find() ? Optional.of(game.group(1)) : Optional.empty();
  }

  static List<Transcript> read(String text) {
    List<Transcript> games = new ArrayList<>();
    // The limits that bound a tree's memory hold for each object, since there may be many.
    try (JsonParser objects = new JsonFactory().createParser(text)) {
      ObjectMapper limited = StrictJson.builder().build();
      while (objects.nextToken() != null) {
        int start = (int) objects.currentTokenLocation().getCharOffset();
        int end = (int) objects.skipChildren().currentLocation().getCharOffset();
        games.add(game(limited.readTree(text.substring(start, end))));
        FileFormat.checkCount(games.size());
      }
    } catch (IOException e) {
      games.add(Transcript.refused(Text.of("files.badJson")));
    }
    return games;
  }

  private static Transcript game(JsonNode shown) {
    if (!shown.path("start").isTextual()) {
      return Transcript.refused(Text.of("files.noStart"));
    }
    return Transcript.from(shown.path("start").asText())
        .withOptions(texts(shown.path("options")))
        .withMoves(shown.path("played").valueStream().map(JsonNode::asText).toList())
        .withTags(texts(shown.path("tags")));
  }

  private static Map<String, String> texts(JsonNode object) {
    Map<String, String> texts = new LinkedHashMap<>();
    object.forEachEntry(
        (key, value) ->
            texts.put(
                key, value.isBoolean() ? (value.asBoolean() ? "on" : "off") : value.asText()));
    return texts;
  }
}
