package org.gridhall.net.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.gridhall.core.About;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.svg.Svg;
import org.gridhall.net.protocol.Protocol;

/** What a browser is told about the games. Pictures may need a deal, so each is made only once. */
final class Brochure {
  private record Edition(String game, boolean dark) {}

  private final Catalog catalog;
  private final Map<Edition, String> thumbnails = new ConcurrentHashMap<>();
  private final Map<Edition, String> rules = new ConcurrentHashMap<>();

  Brochure(Catalog catalog) {
    this.catalog = catalog;
  }

  String games() {
    ObjectNode all = Protocol.JSON.createObjectNode().put("protocol", Protocol.VERSION);
    ArrayNode games = all.putArray("games");
    catalog.games().forEach(game -> describe(game, games.addObject()));
    return Protocol.write(all);
  }

  String thumbnail(Game<?> game, boolean dark) {
    return thumbnails.computeIfAbsent(
        new Edition(game.about().id(), dark),
        edition -> Svg.of(Illustration.thumbnail(game).picture(), Map.of(), dark));
  }

  String rules(Game<?> game, boolean dark) {
    return rules.computeIfAbsent(
        new Edition(game.about().id(), dark), edition -> RulesHtml.of(game, dark));
  }

  private static void describe(Game<?> game, ObjectNode json) {
    About about = game.about();
    json.put("id", about.id()).put("name", about.name()).put("pitch", about.pitch());
    json.putPOJO("seats", about.seats()).putPOJO("matchTargets", about.matchTargets());
    ArrayNode presets = json.putArray("presets");
    game.options()
        .presets()
        .forEach(
            (name, options) -> presets.addObject().put("name", name).putPOJO("options", options));
    ArrayNode options = json.putArray("options");
    Choices usual = game.options().resolve(Map.of());
    game.options().all().forEach(option -> describe(option, usual, options.addObject()));
  }

  private static <T> void describe(Option<T> option, Choices usual, ObjectNode json) {
    json.put("key", option.key()).put("label", option.label()).put("help", option.help());
    json.put("default", option.text(usual.get(option)));
    if (option.isNumber()) {
      json.put("min", option.min()).put("max", option.max()).put("step", option.step());
    } else {
      ArrayNode values = json.putArray("values");
      for (T value : option.values()) {
        values.addObject().put("value", option.text(value)).put("label", option.display(value));
      }
    }
  }
}
