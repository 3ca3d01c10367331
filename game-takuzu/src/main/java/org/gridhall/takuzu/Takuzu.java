package org.gridhall.takuzu;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Choices;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Lesson;
import org.gridhall.core.Notation;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Timing;
import org.gridhall.takuzu.solver.Technique;

/** Takuzu, the puzzle of two colours. */
public final class Takuzu implements Game<Puzzle> {
  @Override
  public About about() {
    return About.of("takuzu", "Takuzu", "Two colours, three rules, and never a guess.")
        .withRulesFrom(Takuzu.class, "rules.md")
        .withShowcase("0.011./11.1.0/.010.1/1.110./.10.11/10.0.1");
  }

  @Override
  public Rules<Puzzle> rules() {
    return new TakuzuRules();
  }

  @Override
  public Renderer<Puzzle> renderer() {
    return new TakuzuRenderer();
  }

  @Override
  public Options options() {
    return Options.of(TakuzuRules.SIZE, TakuzuRules.LOGIC, TakuzuRules.TWINS)
        .withPreset("4 × 4", "size=4 twins=forbidden")
        .withPreset("6 × 6", "size=6 twins=forbidden")
        .withPreset("8 × 8", "size=8 twins=forbidden")
        .withPreset("10 × 10", "size=10 twins=forbidden")
        .withPreset("12 × 12", "size=12 twins=forbidden")
        .withPreset("14 × 14", "size=14 twins=forbidden");
  }

  @Override
  public Controls<Puzzle> controls() {
    return new TakuzuControls();
  }

  @Override
  public Timing timing(Choices choices) {
    return Timing.stopwatch();
  }

  @Override
  public Optional<Notation<Puzzle>> notation() {
    return Optional.of(new TakuzuNotation());
  }

  @Override
  public Advisor<Puzzle> advisor() {
    return new TakuzuAdvisor();
  }

  @Override
  public List<Lesson<Puzzle>> lessons() {
    return Stream.concat(
            Stream.of(Tutorial.lesson()), Stream.of(Technique.values()).map(Practice::lesson))
        .toList();
  }
}
