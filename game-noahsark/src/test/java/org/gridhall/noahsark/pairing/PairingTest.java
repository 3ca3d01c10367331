package org.gridhall.noahsark.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.ClearingSearch.Clearability;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PairingTest {
  @ParameterizedTest
  @CsvSource({
    "2, 2, 1",
    "2, 2, 2",
    "3, 3, 4",
    "5, 7, 7",
    "5, 7, 17",
    "2, 26, 26",
    "6, 6, 6",
    "10, 8, 16",
    "12, 10, 26"
  })
  void everyDealIsFullEvenAndClearedByItsWitness(int width, int height, int kinds) {
    for (int seed = 0; seed < 10; seed++) {
      for (PathRule rule : PathRule.values()) {
        Dealer dealer = new Dealer(width, height, kinds, rule, Dice.seeded(seed));
        verifyDeal(dealer.deal(), kinds);
        verifyDeal(dealer.built(), kinds);
      }
    }
  }

  @Test
  @Tag("long")
  void theLargestAndLongestDealsAreClearedByTheirWitnesses() {
    everyDealIsFullEvenAndClearedByItsWitness(100, 2, 26);
    verifyDeal(new Dealer(100, 100, 26, PathRule.ANY, Dice.seeded(1)).deal(), 26);
    verifyDeal(new Dealer(70, 30, 26, PathRule.TWO_BENDS, Dice.seeded(1)).deal(), 26);
  }

  @ParameterizedTest
  @CsvSource({"6, 6, 6", "10, 8, 16", "12, 10, 26"})
  void thePresetsAreTrueShuffles(int width, int height, int kinds) {
    for (int seed = 0; seed < 100; seed++) {
      for (PathRule rule : PathRule.values()) {
        assertThat(new Dealer(width, height, kinds, rule, Dice.seeded(seed)).shuffled())
            .isPresent();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void thePairsAreThoseThatThePlainRulesAllowThroughoutAGame(PathRule rule) {
    Dice dice = Dice.seeded(1);
    List<Animal> tiles =
        List.of(
            Animal.EMPTY,
            Animal.LION,
            Animal.FROG,
            Animal.EMPTY,
            Animal.PIG,
            Animal.OWL,
            Animal.CAT);
    for (int i = 0; i < 200; i++) {
      List<Animal> some = tiles.subList(i % 2, 2 + dice.nextInt(6));
      Reachability state =
          Reachability.of(
              Board.of(1 + dice.nextInt(8), 1 + dice.nextInt(8), cell -> dice.pick(some)), rule);
      for (List<Move> pairs = verifyPairs(state); !pairs.isEmpty(); pairs = verifyPairs(state)) {
        Move pair = dice.pick(pairs);
        assertThat(state.pairsFrom(pair.lastCell()))
            .contains(Move.of(pair.lastCell(), pair.cell()));
        verifyRoute(state, pair);
        state = state.without(pair.cells());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void thePrunedSearchAgreesWithTryingEverything(PathRule rule) {
    Dice dice = Dice.seeded(1);
    List<Animal> tiles =
        (rule == PathRule.ANY ? "aaaabbbbccdd" : "aaaabbccddee")
            .chars()
            .mapToObj(c -> Animal.KINDS.get(c - 'a'))
            .toList();
    Set<Clearability> answers = EnumSet.noneOf(Clearability.class);
    for (int i = 0; i < 300; i++) {
      Iterator<Animal> order = dice.shuffled(tiles).iterator();
      int height = 1 + i % 3;
      Board<Animal> board = Board.of(tiles.size() / height, height, cell -> order.next());
      ClearingSearch.Result result =
          ClearingSearch.depthFirst(
              Reachability.of(board, rule), Budget.of(Duration.ofMinutes(10)));
      answers.add(result.clearability());
      if (BruteForce.canClear(board, rule)) {
        replay(board, rule, result.line());
      } else {
        assertThat(result.clearability()).as("%s", board).isEqualTo(Clearability.UNCLEARABLE);
      }
    }
    assertThat(answers).containsExactly(Clearability.CLEARABLE, Clearability.UNCLEARABLE);
  }

  private static List<Move> verifyPairs(Reachability state) {
    List<Move> expected = BruteForce.moves(state.board(), state.rule());
    assertThat(state.pairs()).as("%s", state).isEqualTo(expected);
    assertThat(state.pairs().stream().toList()).isEqualTo(expected);
    assertThat(state.hasPair()).isEqualTo(!expected.isEmpty());
    return expected;
  }

  private static void verifyRoute(Reachability state, Move pair) {
    List<Cell> path = state.route(pair);
    assertThat(path).startsWith(pair.cell()).endsWith(pair.lastCell()).doesNotHaveDuplicates();
    assertThat(path.subList(1, path.size() - 1))
        .allMatch(cell -> BruteForce.isFree(state.board(), cell));
    int legs = 0;
    Direction heading = null;
    for (int step = 1; step < path.size(); step++) {
      Cell from = path.get(step - 1);
      Cell to = path.get(step);
      Direction side =
          Direction.SIDES.stream().filter(way -> from.step(way).equals(to)).findAny().orElseThrow();
      legs += side == heading ? 0 : 1;
      heading = side;
    }
    assertThat(
            state.rule() == PathRule.ANY
                ? path.stream().allMatch(state.board()::contains)
                : legs <= 3)
        .as("%s in %s", path, state)
        .isTrue();
  }

  private static void verifyDeal(ClearingPlan deal, int kinds) {
    Board<Animal> board = deal.start().board();
    int cells = board.width() * board.height();
    assertThat(board.count(Animal.EMPTY::equals)).isEqualTo(cells % 2);
    int least = 2 * (cells / 2 / kinds);
    for (Animal kind : Animal.KINDS.subList(0, kinds)) {
      assertThat(board.count(kind::equals)).isIn(least, least + 2);
    }
    replay(board, deal.start().rule(), deal.line());
  }

  private static void replay(Board<Animal> start, PathRule rule, List<Move> line) {
    Board<Animal> board = start;
    for (Move move : line) {
      assertThat(BruteForce.allows(board, rule, move)).as("%s in %s", move, board).isTrue();
      board = board.with(move.cells(), Animal.EMPTY);
    }
    assertThat(board.cells(Animal::isPresent)).as("left of %s", start).isEmpty();
  }
}
