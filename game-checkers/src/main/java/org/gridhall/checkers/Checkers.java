package org.gridhall.checkers;

import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;

/** American checkers, also called English draughts. */
public final class Checkers implements Game<Position> {
  @Override
  public About about() {
    return About.of("checkers", "Checkers", "Give up one, jump two, and crown a king.")
        .withSeats("Black", "White")
        .withRulesFrom(Checkers.class, "rules.md")
        .withShowcase("B:WK10,19,20,24,25,28,29,32:B1,3,4,8,12,13,K22")
        .withDrawOffers();
  }

  @Override
  public Rules<Position> rules() {
    return new CheckersRules();
  }

  @Override
  public Renderer<Position> renderer() {
    return new CheckersRenderer();
  }

  @Override
  public Options options() {
    return Options.of(CheckersRules.OPENING);
  }

  @Override
  public Controls<Position> controls() {
    return new CheckersControls();
  }

  @Override
  public Advisor<Position> advisor() {
    return new CheckersAdvisor();
  }

  @Override
  public Optional<Notation<Position>> notation() {
    return Optional.of(new CheckersNotation());
  }

  @Override
  public Optional<String> dailyProblem(long day) {
    return Optional.of(DailyProblems.of(day));
  }
}
