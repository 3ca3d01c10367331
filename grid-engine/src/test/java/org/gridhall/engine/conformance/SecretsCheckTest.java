package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Figure;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.HiddenShips;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class SecretsCheckTest {
  @Test
  void aSecretThatOnlyTheRendererHidesIsReported() {
    assertBreaks(
        Check.SECRETS,
        "paints just like this one",
        new Dig() {
          @Override
          public Board<Spot> visibleTo(Board<Spot> field, int seat) {
            return field;
          }

          @Override
          public Board<Spot> imagine(Board<Spot> visible, Dice dice) {
            return visible;
          }

          @Override
          public Board<?> board(Board<Spot> field) {
            return super.visibleTo(field, 0);
          }
        });
  }

  @Test
  void aVisibleStateWithOtherMovesIsReported() {
    assertBreaks(
        Check.SECRETS,
        "other legal moves",
        new Dig() {
          @Override
          public Board<Spot> visibleTo(Board<Spot> field, int seat) {
            return status(field).isOver() ? field : field.with(field.cells(), Spot.EMPTY);
          }
        });
  }

  @Test
  void anImaginedStateThatLooksDifferentIsReported() {
    assertBreaks(
        Check.SECRETS,
        "does not look like",
        new Dig() {
          @Override
          public Board<Spot> imagine(Board<Spot> visible, Dice dice) {
            return visible.with(visible.cells(), Spot.STONE);
          }
        });
  }

  @Test
  void anImaginedStateThatCannotBePlayedIsReported() {
    assertBreaks(
        Check.SECRETS,
        "on an imagined state",
        new RandomDropGame() {
          @Override
          public Sky imagine(Sky visible, Dice dice) {
            return new Sky(visible.board(), "none");
          }
        });
  }

  @Test
  void hidingWithoutImaginingIsReported() {
    assertBreaks(
        Check.SECRETS,
        "Override Rules.imagine",
        new HiddenShips() {
          @Override
          public State imagine(State visible, Dice dice) {
            return visible;
          }
        });
  }

  @Test
  void comingChanceLeftInSightIsReported() {
    assertBreaks(Check.SECRETS, "rolled from it", showing(chance -> chance));
  }

  @Test
  void diceDeepInAVisibleStateAreReported() {
    Object wrapped = Map.of("dice", List.of(Optional.of(Dice.seeded(1))));
    assertBreaks(Check.SECRETS, "foretells chance", showing(chance -> wrapped));
  }

  @Test
  void comingChanceInDisguiseIsReported() {
    assertBreaks(
        Check.SECRETS,
        "visible states are unequal",
        new RandomDropGame() {
          @Override
          public Sky visibleTo(Sky sky, int seat) {
            return new Sky(sky.board(), (Long) sky.chance() & 0xFFFF);
          }

          @Override
          public Sky imagine(Sky visible, Dice dice) {
            return visible;
          }
        });
  }

  @Test
  void aFigureFromASecretThatEqualsOverlooksIsReported() {
    record Overlooked(int secret) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Overlooked;
      }

      @Override
      public int hashCode() {
        return 0;
      }
    }
    assertBreaks(
        Check.SECRETS,
        "by the status or figures",
        new RandomDropGame() {
          @Override
          public Sky visibleTo(Sky sky, int seat) {
            return sky.chance() instanceof Long chance
                ? new Sky(sky.board(), new Overlooked(chance.intValue()))
                : sky;
          }

          @Override
          public Status status(Sky sky) {
            int luck = sky.chance() instanceof Overlooked hidden ? hidden.secret() : 0;
            return super.status(sky).withFigure(Figure.of("luck", "Luck", luck));
          }
        });
  }

  private static RandomDropGame showing(UnaryOperator<Object> chance) {
    return new RandomDropGame() {
      @Override
      public Sky visibleTo(Sky sky, int seat) {
        return new Sky(sky.board(), chance.apply(sky.chance()));
      }
    };
  }
}
