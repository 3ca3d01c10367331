package org.gridhall.minesweeper;

import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Choices;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Timing;

/** Minesweeper, with boards that need no guess. */
public final class Minesweeper implements Game<Field> {
  @Override
  public About about() {
    return About.of("minesweeper", "Minesweeper", "Clear the field by logic, with never a guess.")
        .withRulesFrom(Minesweeper.class, "rules.md")
        .withShowcase("0001F..*/11113*../1F102F../1121212*/123F21../1F*..*..");
  }

  @Override
  public Rules<Field> rules() {
    return new MinesweeperRules();
  }

  @Override
  public Renderer<Field> renderer() {
    return new MinesweeperRenderer();
  }

  @Override
  public Options options() {
    return MinesweeperOptions.ALL;
  }

  @Override
  public Controls<Field> controls() {
    return new MinesweeperControls();
  }

  @Override
  public Timing timing(Choices choices) {
    return Timing.stopwatch().fromFirstMove();
  }

  @Override
  public Optional<Notation<Field>> notation() {
    return Optional.of(new MinesweeperNotation());
  }

  @Override
  public Advisor<Field> advisor() {
    return new MinesweeperAdvisor();
  }
}
