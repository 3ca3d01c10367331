package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.engine.fixture.HiddenShips;
import org.gridhall.engine.fixture.HiddenShips.Sea;
import org.junit.jupiter.api.Test;

class SecretMovesCheckTest {
  @Test
  void aGameThatHidesItsShipsPasses() {
    assertThat(ConformanceAssertions.run(Check.SECRETS, new HiddenShips(), new Coverage()))
        .isEmpty();
  }

  @Test
  void aPlacementThatIsCalledPublicIsReported() {
    assertBreaks(
        Check.SECRETS,
        "Return false for such moves from Rules.isPublic",
        new HiddenShips() {
          @Override
          public boolean isPublic(State state, Move move) {
            return true;
          }
        });
  }

  @Test
  void shipsThatOnlyTheRendererHidesAreReported() {
    assertBreaks(
        Check.SECRETS,
        "Take that out in Rules.visibleTo",
        new HiddenShips() {
          @Override
          public State visibleTo(State state, int seat) {
            return state;
          }

          @Override
          public Board<?> board(State state) {
            return state.seas().with(state.seas().cells(Sea.SHIP::equals), Sea.WATER);
          }
        });
  }

  @Test
  void aPublicMovesTextThatTellsOfAHiddenShipIsReported() {
    assertBreaks(
        Check.SECRETS,
        "Write only what all can see in Notation.writeMove",
        new HiddenShips() {
          @Override
          public boolean isPublic(State state, Move move) {
            return move.cells().size() == 1;
          }

          @Override
          public Optional<Notation<State>> notation() {
            return Optional.of(
                new Notation<>() {
                  @Override
                  public String write(State state) {
                    return state.seas().text();
                  }

                  @Override
                  public State read(String text, Deal deal) {
                    return start(deal);
                  }

                  @Override
                  public String writeMove(State state, Move move) {
                    return move + (state.seas().holds(move.cell().plus(1, 0), Sea.SHIP) ? "!" : "");
                  }
                });
          }
        });
  }
}
