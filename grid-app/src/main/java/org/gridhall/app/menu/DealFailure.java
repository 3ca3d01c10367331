package org.gridhall.app.menu;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.OptionSummary;
import org.gridhall.engine.text.Text;

/**
 * Why a game could not be dealt.
 *
 * @param instead the label of a button that starts what would work; empty if there is none
 * @param state the form's state for that
 */
public record DealFailure(Text title, Text text, Text instead, Map<String, String> state) {
  /**
   * Explains the failure of a deal with some options. The state is then the options that would
   * work.
   */
  public static DealFailure of(Game<?> game, Map<String, String> options, Throwable failure) {
    if (!(failure instanceof BadInputException refusal)) {
      return new DealFailure(
          Text.of("play.failed", Text.name(game)), Faults.explain(failure), Text.EMPTY, Map.of());
    }
    Map<String, String> changed = new LinkedHashMap<>(options);
    changed.putAll(refusal.alternative());
    Text instead =
        refusal.alternative().isEmpty()
            ? Text.EMPTY
            : Text.of(
                "play.dealInstead",
                OptionSummary.of(
                    game, game.options().resolve(changed), refusal.alternative().keySet()));
    return new DealFailure(Text.of("play.dealFailed"), Text.of(refusal), instead, changed);
  }
}
