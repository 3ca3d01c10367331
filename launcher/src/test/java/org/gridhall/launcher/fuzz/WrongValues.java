package org.gridhall.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Makes each value of a JSON input wrong in each way, which changing bytes would seldom do. */
final class WrongValues {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String VALUES =
      "[null, -1, 2, 2147483647, 9223372036854775807, 0.5, \"\", \"x\\n\", true, [], [null], {}]";

  /** The game reads these fields of a save. The host reads all others, alike for every game. */
  private static final String OF_THE_GAME = "FILE/(options|start|opening|moves)\\b.*";

  private final Input seed;
  private final JsonNode root;
  private final JsonNode values = JSON.readTree(VALUES);
  private final Set<String> tried;
  private final List<Input> inputs = new ArrayList<>();

  private WrongValues(Input seed, Set<String> tried) throws IOException {
    this.seed = seed;
    this.root = JSON.readTree(seed.bytes);
    this.tried = tried;
  }

  static List<Input> of(List<Input> seeds) throws IOException {
    List<Input> all = new ArrayList<>();
    Set<String> tried = new HashSet<>();
    for (Input seed : seeds) {
      if (new String(seed.bytes, UTF_8).matches("(?s)\\{\\s*\".*")
          && seed.parser != Parser.MESSAGES) {
        WrongValues wrong = new WrongValues(seed, tried);
        wrong.spoilWithin(wrong.root, seed.parser.name());
        all.addAll(wrong.inputs);
      }
    }
    return all;
  }

  private void spoilWithin(JsonNode node, String path) {
    if (node instanceof ObjectNode object) {
      for (String name : object.propertyStream().map(Map.Entry::getKey).toList()) {
        spoil(object.get(name), path + "/" + name, wrong -> object.set(name, wrong));
      }
    } else if (node instanceof ArrayNode array && !array.isEmpty()) {
      int last = array.size() - 1;
      spoil(array.get(last), path + "/[]", wrong -> array.set(last, wrong));
    }
  }

  private void spoil(JsonNode right, String path, Consumer<JsonNode> place) {
    if (tried.add(path.matches(OF_THE_GAME) ? seed.game.about().id() + path : path)) {
      for (JsonNode wrong : values) {
        place.accept(wrong);
        inputs.add(new Input(seed.parser, seed.game, root.toString().getBytes(UTF_8)));
      }
      place.accept(right);
    }
    spoilWithin(right, path);
  }
}
