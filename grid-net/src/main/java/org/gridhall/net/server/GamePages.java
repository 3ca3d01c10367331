package org.gridhall.net.server;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.text.Language;
import org.gridhall.net.protocol.GameDescriptions;

/** What a browser is told about the games. Pictures may need a deal, so each is made only once. */
final class GamePages {
  private record Edition(String game, boolean dark, String language) {}

  private final Catalog catalog;
  private final Map<Edition, String> thumbnails = new ConcurrentHashMap<>();
  private final Map<Edition, String> rules = new ConcurrentHashMap<>();

  GamePages(Catalog catalog) {
    this.catalog = catalog;
  }

  GameDescriptions games() {
    return GameDescriptions.of(catalog.games());
  }

  String thumbnail(Game<?> game, boolean dark) {
    return thumbnails.computeIfAbsent(
        new Edition(game.about().id(), dark, ""),
        edition -> Svg.of(Illustration.thumbnail(game).picture(), Map.of(), dark));
  }

  String rules(Game<?> game, boolean dark, Locale language) {
    return rules.computeIfAbsent(
        new Edition(game.about().id(), dark, language.getLanguage()),
        edition ->
            Language.speaking(
                language, () -> RulesHtml.of(game.about().rulesPage(language), game, dark)));
  }
}
