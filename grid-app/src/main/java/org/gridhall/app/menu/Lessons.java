package org.gridhall.app.menu;

import java.util.List;
import java.util.Set;
import org.gridhall.app.view.Choice;
import org.gridhall.core.Game;
import org.gridhall.core.Lesson;
import org.gridhall.engine.text.Text;

/** A game's lessons as a menu shows them. */
public final class Lessons {
  private Lessons() {}

  /** Returns what a profile notes once a lesson is won. */
  public static String key(Game<?> game, Lesson<?> lesson) {
    return "lesson:" + game.about().id() + ":" + lesson.id();
  }

  static List<Choice> choices(Game<?> game, Set<String> solved) {
    return game.lessons().stream()
        .map(
            lesson -> {
              Text title = Text.label(game, lesson.title());
              return new Choice(
                  lesson.id(),
                  solved.contains(key(game, lesson)) ? Text.of("menu.solvedLevel", title) : title);
            })
        .toList();
  }

  /** Returns the words that lead to the first lesson, unless that is won. */
  static Text invitation(Game<?> game, Set<String> solved) {
    return game.lessons().stream().limit(1).anyMatch(first -> !solved.contains(key(game, first)))
        ? Text.of("menu.tutorial")
        : Text.EMPTY;
  }
}
