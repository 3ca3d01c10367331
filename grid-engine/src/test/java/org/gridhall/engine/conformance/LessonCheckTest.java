package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;
import static org.gridhall.engine.conformance.ConformanceAssertions.run;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class LessonCheckTest {
  private static final Board<Spot> START = Spot.board("......");
  private static final Lesson<Board<Spot>> SOUND =
      Lesson.of("one", "One", deal -> START, board -> Hint.withoutMove("Fill it."));

  @Test
  void aGuideNeedNameNoMove() {
    assertThat(run(Check.LESSONS, teaching(List.of(SOUND)), new Coverage())).isEmpty();
  }

  @Test
  void twoLessonsWithOneIdAreReported() {
    assertBreaks(Check.LESSONS, "has one twice", teaching(List.of(SOUND, SOUND)));
  }

  @Test
  void aLessonThatDoesNotStartIsReported() {
    Lesson<Board<Spot>> lesson = Lesson.of("two", "Two", deal -> Spot.board("?"), SOUND::guide);
    assertBreaks(Check.LESSONS, "lesson: two", teaching(List.of(SOUND, lesson)));
  }

  @Test
  void aGuideThatNamesAnIllegalMoveIsReportedWithTheMovesBefore() {
    Lesson<Board<Spot>> lesson =
        Lesson.of("two", "Two", deal -> START, board -> Hint.of(Move.parse("a1"), "Here."));
    Failure failure =
        assertBreaks(Check.LESSONS, "names the illegal move a1", teaching(List.of(lesson)));
    assertThat(failure.report().words()).endsWith("moves: a1");
  }

  private static Fill teaching(List<Lesson<Board<Spot>>> lessons) {
    return new Fill() {
      @Override
      public List<Lesson<Board<Spot>>> lessons() {
        return lessons;
      }
    };
  }
}
