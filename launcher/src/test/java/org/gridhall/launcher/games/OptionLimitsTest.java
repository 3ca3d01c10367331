package org.gridhall.launcher.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each built-in game at its smallest and largest options, and one step past them. */
class OptionLimitsTest {
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          chomp,       width=1 height=1,                             1x1
          chomp,       width=100 height=100,                         100x100
          minesweeper, width=1 height=2,                             1x2
          minesweeper, width=2 height=1,                             2x1
          minesweeper, width=100 height=100 mines=1,                 100x100
          minesweeper, width=100 height=100 mines=9999,              100x100
          minesweeper, mines=80,                                     9x9
          noahsark,    width=2 height=2 kinds=1 seconds=0,           2x2
          noahsark,    width=2 height=2 kinds=2 seconds=1,           2x2
          noahsark,    width=2 height=26 kinds=26 seconds=86400,     2x26
          othello,     width=4 height=4,                             4x4
          othello,     width=100 height=100,                         100x100
          samegame,    width=2 height=2 kinds=2,                     2x2
          samegame,    width=2 height=26 kinds=26,                   2x26
          samegame,    width=100 height=100 kinds=26,                100x100
          takuzu,      size=4 logic=hard,                            4x4
          takuzu,      size=20 logic=easy,                           20x20
          """)
  void aLimitDealsAndPlays(String id, String options, String size) {
    assertThat(sizeAfterAMove(CATALOG.get(id), options)).isEqualTo(size);
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          minesweeper, width=100 height=100,          100x100
          noahsark,    width=100 height=100 kinds=26, 100x100
          samegame,    width=100 height=100,          100x100
          takuzu,      size=20 logic=hard,            20x20
          """)
  void aLimitThatIsSlowToDealDealsAndPlays(String id, String options, String size) {
    assertThat(sizeAfterAMove(CATALOG.get(id), options)).isEqualTo(size);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chomp       | width   | 0 101 -2 99999 abc | from 1 to 100
          chomp       | height  | 0 101     | from 1 to 100
          minesweeper | width   | 0 101     | from 1 to 100
          minesweeper | height  | 0 101     | from 1 to 100
          minesweeper | mines   | 0 10000   | from 1 to 9999
          minesweeper | mines   | 81        | from 1 to 80
          noahsark    | width   | 1 101     | from 2 to 100
          noahsark    | height  | 1 101     | from 2 to 100
          noahsark    | kinds   | 0 27      | from 1 to 26
          noahsark    | seconds | -1 86401  | from 0 to 86400
          othello     | width   | 3 101     | from 4 to 100
          othello     | height  | 3 101     | from 4 to 100
          samegame    | width   | 1 101     | from 2 to 100
          samegame    | height  | 1 101     | from 2 to 100
          samegame    | kinds   | 1 27      | from 2 to 26
          takuzu      | size    | 2 3 21 22 | an even number from 4 to 20
          """)
  void aStepPastALimitIsRefusedWithTheRange(String id, String key, String values, String range) {
    for (String value : values.split(" ", -1)) {
      assertThatThrownBy(() -> sizeAfterAMove(CATALOG.get(id), key + "=" + value))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll(key, range, value);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          checkers    | width=10                   | there are opening
          minesweeper | width=1 height=1           | at least two cells
          minesweeper | width=2 height=2 mines=1   | try deal=random
          noahsark    | width=3 height=3 kinds=5   | holds 4 pairs
          samegame    | width=3 height=3 kinds=5   | at most 4 kinds
          """)
  void optionsThatDoNotFitAreRefusedWithTheCause(String id, String options, String cause) {
    assertThatThrownBy(() -> sizeAfterAMove(CATALOG.get(id), options))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static <S> String sizeAfterAMove(Game<S> game, String options) {
    Table<S> table = new Table<>(Start.deal(game, Options.parse(options), 1));
    table.play(table.moves().get(0));
    Board<?> board = game.renderer().board(table.visible());
    return board.width() + "x" + board.height();
  }
}
