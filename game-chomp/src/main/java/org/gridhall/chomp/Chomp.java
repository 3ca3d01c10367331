package org.gridhall.chomp;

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

/** Chomp, on a bar of any size. */
public final class Chomp implements Game<Bar> {
  private static final About ABOUT =
      About.of("chomp", "Chomp", "Bite the chocolate. Leave the poison to your friend.")
          .withSeats("First", "Second")
          .withRulesFrom(Chomp.class, "rules.md")
          .withShowcase("#####/#####/###../##... 0");

  /** A class of its own, so that the list is read only when it is needed. It never changes. */
  private static final class Daily {
    static final long FIRST_DAY = LocalDate.of(2026, 12, 1).toEpochDay();
    static final List<String> PROBLEMS =
        TextResource.read(Chomp.class, "daily.txt").lines().toList();
  }

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public Rules<Bar> rules() {
    return new ChompRules();
  }

  @Override
  public Renderer<Bar> renderer() {
    return new ChompRenderer();
  }

  @Override
  public Options options() {
    return Options.of(ChompRules.WIDTH, ChompRules.HEIGHT)
        .withPreset("5 × 3", "width=5 height=3")
        .withPreset("7 × 4", "width=7 height=4")
        .withPreset("10 × 8", "width=10 height=8");
  }

  @Override
  public Controls<Bar> controls() {
    return new ChompControls();
  }

  @Override
  public Advisor<Bar> advisor() {
    return new ChompAdvisor();
  }

  @Override
  public Optional<Notation<Bar>> notation() {
    return Optional.of(new ChompNotation());
  }

  @Override
  public Optional<String> dailyProblem(long day) {
    return Optional.of(
        Daily.PROBLEMS.get(Math.floorMod(day - Daily.FIRST_DAY, Daily.PROBLEMS.size())));
  }
}
