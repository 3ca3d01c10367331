package org.gridhall.noahsark;

import java.time.Duration;
import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Timing;

/** Noah's Ark, the race to pair up the animals. */
public final class NoahsArk implements Game<Position> {
  private static final int BONUS_PER_SECOND = 5;

  @Override
  public About about() {
    return About.of("noahsark", "Noah's Ark", "Two by two, before the rain begins.")
        .withRulesFrom(NoahsArk.class, "rules.md")
        .withShowcase("agdcbe/hm..gh/cbmdea");
  }

  @Override
  public Rules<Position> rules() {
    return new NoahsArkRules();
  }

  @Override
  public Renderer<Position> renderer() {
    return new NoahsArkRenderer();
  }

  @Override
  public Options options() {
    return NoahsArkOptions.all();
  }

  @Override
  public Controls<Position> controls() {
    return new Controls<>() {
      /** Any animal can be picked, or a click would give away which ones have a partner. */
      @Override
      public boolean canPick(Position position, Cell cell) {
        return position.board().at(cell).isPresent();
      }
    };
  }

  @Override
  public Timing timing(Choices choices) {
    int seconds = choices.get(NoahsArkOptions.SECONDS);
    return seconds == 0
        ? Timing.untimed()
        : Timing.countdown(Duration.ofSeconds(seconds), BONUS_PER_SECOND);
  }

  @Override
  public Optional<Notation<Position>> notation() {
    return Optional.of(new NoahsArkNotation());
  }

  @Override
  public Advisor<Position> advisor() {
    return new NoahsArkAdvisor();
  }
}
