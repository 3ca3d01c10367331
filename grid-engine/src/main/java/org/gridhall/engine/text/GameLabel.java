package org.gridhall.engine.text;

import java.util.Locale;
import org.gridhall.core.Bundle;
import org.gridhall.core.Game;
import org.gridhall.core.Phrase;

/** A game's name for something, which its bundle may translate, or else the API's own. */
record GameLabel(Class<?> game, String english) implements Phrase {
  private static final Bundle API = Bundle.named("org.gridhall.text.core", Game.class);
  private static final ClassValue<Bundle> BUNDLES =
      new ClassValue<>() {
        @Override
        protected Bundle computeValue(Class<?> game) {
          return Bundle.beside(game);
        }
      };

  @Override
  public String in(Locale language) {
    return language.getLanguage().equals("en")
        ? english
        : BUNDLES
            .get(game)
            .find(english)
            .or(() -> API.find(english))
            .map(found -> found.in(language))
            .orElse(english);
  }

  @Override
  public String toString() {
    return english;
  }
}
