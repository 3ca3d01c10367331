package org.gridhall.testkit;

import java.time.Duration;
import java.util.Optional;
import org.gridhall.core.Game;
import org.gridhall.engine.conformance.Check;
import org.gridhall.engine.conformance.Conformance;
import org.gridhall.engine.conformance.Coverage;
import org.gridhall.engine.conformance.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * The tests that every game must pass. Extend it, and name the game:
 *
 * <pre>{@code
 * class ReversiConformanceTest extends GameConformance {
 *   ReversiConformanceTest() {
 *     super(new Reversi());
 *   }
 * }
 * }</pre>
 *
 * <p>It plays seeded random games with the default options, each preset, and the extremes: each
 * number's least and greatest value, alone and together, and each value of a choice. The game may
 * refuse an extreme with a {@code BadInputException}. The tests then hold the states to the
 * contracts of the plugin API; on large boards they try a sample of the states and moves. A failure
 * names the contract, and gives the options, the seed, the shortest move list found and the board.
 * Every run tries the same games.
 *
 * <p>What a seat may know is judged by the picture: if two games have painted alike from the start,
 * their visible states must be equal. A later release may add tests.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class GameConformance {
  /** Generous, since a build server may be slow. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Coverage coverage = new Coverage();
  private final Conformance<?> conformance;

  /**
   * Sets the game to test. The subclass's constructor may go on to change which games are played.
   *
   * @param game the game
   */
  protected GameConformance(Game<?> game) {
    this.conformance = new Conformance<>(game, coverage, PATIENCE);
  }

  /**
   * Also plays deals with these options, which the game must accept.
   *
   * @param options such as {@code "width=5 height=7"}
   */
  protected final void alsoDeal(String options) {
    coverage.addOptions(options);
  }

  /**
   * Also plays from a position, such as one that random play would hardly reach.
   *
   * @param diagram as for {@link Scenario#given(Game, String)}
   */
  protected final void alsoStartFrom(String diagram) {
    alsoStartFrom(diagram, "");
  }

  /**
   * Also plays from a position, with options that its text does not decide.
   *
   * @param diagram as for {@link Scenario#given(Game, String)}
   * @param options such as {@code "scoring=research"}
   */
  protected final void alsoStartFrom(String diagram, String options) {
    coverage.addPosition(Scenario.oneLine(diagram), options);
  }

  /**
   * Leaves out each extreme that has all of these settings, because it is too slow to deal. The
   * defaults and presets are always played.
   *
   * @param options such as {@code "size=20"}
   */
  protected final void skipExtreme(String options) {
    coverage.leaveOut(options);
  }

  // The tests are not visible to subclasses, so that a new one cannot clash with their methods.

  @Test
  final void randomGamesCanBePlayed() {
    verify(Check.RANDOM_PLAY);
  }

  @Test
  final void theSameSeedGivesTheSameGame() {
    verify(Check.SAME_SEED);
  }

  @Test
  final void playLeavesItsInputAlone() {
    verify(Check.PURE_PLAY);
  }

  @Test
  final void theStatusAgreesWithTheMoves() {
    verify(Check.STATUS);
  }

  @Test
  final void theMoveListAgreesWithMovesFrom() {
    verify(Check.MOVE_LIST);
  }

  @Test
  final void positionTextCanBeReadBack() {
    verify(Check.POSITION_TEXT);
  }

  @Test
  final void moveTextCanBeReadBack() {
    verify(Check.MOVE_TEXT);
  }

  @Test
  final void everyMoveCanBeEnteredByGestures() {
    verify(Check.GESTURES);
  }

  @Test
  final void everyStatePaints() {
    verify(Check.PAINTING);
  }

  @Test
  final void theShowcaseCanBeRead() {
    verify(Check.SHOWCASE);
  }

  @Test
  final void visibleStatesHoldNoSecret() {
    verify(Check.SECRETS);
  }

  @Test
  final void theAdvisorAnswersWithLegalMoves() {
    verify(Check.ADVICE);
  }

  @Test
  final void eachLessonCanBePlayed() {
    verify(Check.LESSONS);
  }

  @Test
  final void everyDayHasAProblemOrNoneHas() {
    verify(Check.DAILY_PROBLEMS);
  }

  @Test
  final void theBundlesPatternsCanBeRead() {
    verify(Check.BUNDLE);
  }

  private void verify(Check check) {
    Optional<Failure> failure = conformance.run(check);
    if (failure.isPresent()) {
      throw new AssertionError(failure.get().report().words(), failure.get().thrown().orElse(null));
    }
  }
}
