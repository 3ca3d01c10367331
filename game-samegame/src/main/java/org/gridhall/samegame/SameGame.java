package org.gridhall.samegame;

import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;

/** SameGame, the puzzle of falling groups. */
public final class SameGame implements Game<Position> {
  @Override
  public About about() {
    return About.of("samegame", "SameGame", "Gather big groups, and leave no tile behind.")
        .withRulesFrom(SameGame.class, "rules.md")
        .withShowcase("bb....../bdd..c../aadbccd./acbbcadd/ccbdaaab/cdddabbb");
  }

  @Override
  public Rules<Position> rules() {
    return new SameGameRules();
  }

  @Override
  public Renderer<Position> renderer() {
    return new SameGameRenderer();
  }

  @Override
  public Options options() {
    return SameGameOptions.ALL;
  }

  @Override
  public Controls<Position> controls() {
    return new SameGameControls();
  }

  @Override
  public Optional<Notation<Position>> notation() {
    return Optional.of(new SameGameNotation());
  }

  @Override
  public Advisor<Position> advisor() {
    return new SameGameAdvisor();
  }
}
