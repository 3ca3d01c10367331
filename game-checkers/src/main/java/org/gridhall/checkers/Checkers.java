package org.gridhall.checkers;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.TextResource;

/** American checkers, also called English draughts. */
public final class Checkers implements Game<Position> {
  private static final About ABOUT =
      About.of("checkers", "Checkers", "Give up one, jump two, and crown a king.")
          .withSeats("Black", "White")
          .withRulesFrom(Checkers.class, "rules.md")
          .withShowcase("B:WK10,19,20,24,25,28,29,32:B1,3,4,8,12,13,K22")
          .withDrawOffers();

  /** A class of its own, so that the list is read only when it is needed. It never changes. */
  private static final class Daily {
    static final long FIRST_DAY = LocalDate.of(2026, 12, 1).toEpochDay();
    static final List<String> PROBLEMS =
        TextResource.read(Checkers.class, "daily.txt").lines().toList();
  }

  @Override
  public About about() {
    return ABOUT;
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
    return Optional.of(
        Daily.PROBLEMS.get(Math.floorMod(day - Daily.FIRST_DAY, Daily.PROBLEMS.size())));
  }
}
