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
    Options options = Options.of(TakuzuRules.SIZE, TakuzuRules.LOGIC, TakuzuRules.TWINS);
    for (int size = 4; size <= 14; size += 2) {
      options = options.withPreset(size + " × " + size, "size=" + size + " twins=forbidden");
    }
    return options;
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
