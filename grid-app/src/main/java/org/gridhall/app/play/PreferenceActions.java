package org.gridhall.app.play;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Choice;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.engine.text.Text;

/** A game's preferences as menu items: a switch for a flag, and a submenu for any other. */
final class PreferenceActions {
  private PreferenceActions() {}

  static List<Action> of(Game<?> game, Choices present) {
    return game.renderer().preferences().all().stream()
        .flatMap(option -> of(game, option, present))
        .toList();
  }

  private static <T> Stream<Action> of(Game<?> game, Option<T> option, Choices present) {
    T value = present.get(option);
    if (option.isFlag()) {
      boolean on = Boolean.TRUE.equals(value);
      return Stream.of(
          setting(option, Text.label(game, option.label()), on ? "off" : "on").checkedIf(on));
    }
    Stream<Choice> choices =
        option.isNumber()
            ? IntStream.iterate(
                    option.min(),
                    number -> number <= option.max(),
                    number -> number + option.step())
                .mapToObj(String::valueOf)
                .map(number -> new Choice(number, Text.plain(number)))
            : option.values().stream()
                .map(one -> new Choice(option.text(one), Text.label(game, option.display(one))));
    return choices.map(
        choice ->
            setting(option, choice.label(), choice.value())
                .inSubmenu(Text.label(game, option.label()))
                .checkedIf(choice.value().equals(option.text(value))));
  }

  private static Action setting(Option<?> option, Text label, String text) {
    return Action.of(ActionId.PREFER, label, Action.Group.PREFERENCES)
        .withArgument(option.key() + "=" + text);
  }
}
