package org.gridhall.othello;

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

/** Othello, on any rectangle from four cells a side. */
public final class Othello implements Game<Position> {
  private static final About ABOUT =
      About.of("othello", "Othello", "Trap a line of discs and turn the game over.")
          .withSeats("Black", "White")
          .withRulesFrom(Othello.class, "rules.md")
          .withShowcase("--XO----/--XXOO--/-OOXOXX-/XXOOXO--/--XOOOO-/---X-O-- X")
          .withMatchTargets(50, 100);

  /** A class of its own, so that the list is read only when it is needed. It never changes. */
  private static final class Daily {
    static final long FIRST_DAY = LocalDate.of(2026, 12, 1).toEpochDay();
    static final List<String> PROBLEMS =
        TextResource.read(Othello.class, "daily.txt").lines().toList();
  }

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public Rules<Position> rules() {
    return new OthelloRules();
  }

  @Override
  public Renderer<Position> renderer() {
    return new OthelloRenderer();
  }

  @Override
  public Options options() {
    return Options.of(OthelloRules.WIDTH, OthelloRules.HEIGHT, OthelloRules.OPENING)
        .withPreset("6 × 6", "width=6 height=6")
        .withPreset("8 × 8", "width=8 height=8")
        .withPreset("10 × 10", "width=10 height=10");
  }

  @Override
  public Controls<Position> controls() {
    return new OthelloControls();
  }

  @Override
  public Optional<Notation<Position>> notation() {
    return Optional.of(new OthelloNotation());
  }

  @Override
  public Advisor<Position> advisor() {
    return new OthelloAdvisor();
  }

  @Override
  public Optional<String> dailyProblem(long day) {
    return Optional.of(
        Daily.PROBLEMS.get(Math.floorMod(day - Daily.FIRST_DAY, Daily.PROBLEMS.size())));
  }
}
