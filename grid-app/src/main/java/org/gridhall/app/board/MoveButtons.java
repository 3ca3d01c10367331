package org.gridhall.app.board;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.text.Text;

/** An action for each move without cells. Once there, one keeps its place, legal or not. */
public final class MoveButtons {
  private final Set<String> verbs = new LinkedHashSet<>();

  /** Returns a verb as a button shows it. */
  public static Text label(Game<?> game, String verb) {
    return verb.isEmpty() ? Text.of("play.plainMove") : Text.label(game, capitalised(verb));
  }

  public List<Action> of(Game<?> game, List<Move> moves) {
    List<String> legal = moves.stream().map(Move::verb).toList();
    if (legal.stream().anyMatch(Move.ARROWS::contains)) {
      verbs.addAll(Move.ARROWS);
    }
    verbs.addAll(legal);
    return verbs.stream()
        .map(
            verb ->
                Action.of(ActionId.MOVE, label(game, verb), Action.Group.MOVES)
                    .withArgument(verb)
                    .enabledIf(legal.contains(verb)))
        .map(
            action ->
                Move.ARROWS.contains(action.argument())
                    ? action.withKeys(capitalised(action.argument()))
                    : action)
        .toList();
  }

  private static String capitalised(String verb) {
    return verb.substring(0, 1).toUpperCase(Locale.ROOT) + verb.substring(1);
  }
}
