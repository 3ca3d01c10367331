package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.function.UnaryOperator;
import org.gridhall.core.About;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Test;

class ShowcaseCheckTest {
  @Test
  void aShowcaseThatIsNoPositionIsReported() {
    assertReported("start: o./o", about -> about.withShowcase("o./o"));
  }

  @Test
  void aMissingRulesPageIsReported() {
    assertReported("No rules.md", about -> about.withRulesFrom(Fill.class, "rules.md"));
  }

  @Test
  void aPictureOnTheRulesPageWithAnIllegalMoveIsReported() {
    assertReported(
        "Move 2, 'a1', cannot be played",
        about -> about.withRules("Fill it.\n\n```board\nmoves: a1 a1\n```\n"));
  }

  @Test
  void aPictureThatMarksACellOffTheBoardIsReported() {
    assertReported(
        "A picture has a cell off", about -> about.withRules("```board\nmarks: h8\n```\n"));
  }

  private static void assertReported(String words, UnaryOperator<About> fault) {
    assertBreaks(
        Check.SHOWCASE,
        words,
        new Fill() {
          @Override
          public About about() {
            return fault.apply(super.about());
          }
        });
  }
}
