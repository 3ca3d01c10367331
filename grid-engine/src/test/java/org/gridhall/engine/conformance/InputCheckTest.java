package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Preview;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class InputCheckTest {
  @Test
  void aMoveThatNoGestureReachesIsReported() {
    assertBreaks(
        Check.GESTURES,
        "No press, palette or key enters",
        new Fill() {
          @Override
          public Optional<String> verb(Board<Spot> board, Cell cell, Press press) {
            return Optional.of("other");
          }
        });
  }

  @Test
  void aKeyThatTheHostNeverSendsIsReported() {
    assertBreaks(
        Check.GESTURES,
        "not 'F1'",
        new Fill() {
          @Override
          public Map<String, String> keys() {
            return Map.of("F1", "");
          }
        });
  }

  @Test
  void aPreviewOffTheBoardIsReported() {
    assertBreaks(
        Check.GESTURES,
        "A preview has a cell off",
        new Fill() {
          @Override
          public Optional<Preview> preview(Board<Spot> board, Move move) {
            return Optional.of(Preview.of(List.of(move.cell().plus(1, 0)), ""));
          }
        });
  }
}
