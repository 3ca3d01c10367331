package org.gridhall.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void undoRedoAndNewMovesAgreeWithAListOfEveryState() {
    Dice dice = Dice.seeded(5);
    Fill game = new Fill();
    Table<Board<Spot>> table = new Table<>(Start.deal(game, Options.parse("width=9 height=9"), 0));
    List<Board<Spot>> states = new ArrayList<>(List.of(table.state()));
    int index = 0;
    int longest = 0;
    for (int i = 0; i < 3000; i++) {
      int roll = dice.nextInt(60);
      if (roll == 0) {
        index = dice.nextInt(states.size());
        table.goTo(index);
      } else if (roll < 15 || table.moves().isEmpty()) {
        table.undo();
        index = Math.max(0, index - 1);
      } else if (roll < 30) {
        table.redo();
        index = Math.min(states.size() - 1, index + 1);
      } else {
        Move move = dice.pick(table.moves());
        table.play(move);
        states.subList(index + 1, states.size()).clear();
        states.add(game.play(states.get(index++), move));
      }
      int any = dice.nextInt(states.size());
      assertThat(table.state()).isEqualTo(states.get(index));
      assertThat(table.stateAfter(any)).isEqualTo(states.get(any));
      assertThat(table.canRedo()).isEqualTo(index < states.size() - 1);
      longest = Math.max(longest, index);
    }
    assertThat(longest).as("several checkpoints were passed").isGreaterThan(48);
  }

  @Test
  void anIllegalMoveIsRefusedWithItsNumberAndChangesNothing() {
    Table<Board<Spot>> table = table(new Fill(), "...");
    assertThatThrownBy(() -> table.playAll("a1 a1"))
        .hasMessage("Move 2, 'a1', cannot be played: Legal here: b1, c1.");
    assertThatThrownBy(() -> table.play("d1")).hasMessageEndingWith("d1 is not on the board.");
    assertThat(table.state()).hasToString("o..");
    assertThatThrownBy(() -> table.playAll("b1 c1 a1")).hasMessageEndingWith("The game is over.");
  }

  @Test
  void theLegalMovesInARefusalTellNoSecret() {
    Dig game =
        new Dig() {
          @Override
          public String writeMove(Board<Spot> field, Move move) {
            return move + (field.holds(move.cell(), Spot.GOLD) ? "!" : "");
          }
        };
    assertThatThrownBy(() -> table(game, "o.*").play("a1"))
        .hasMessageEndingWith("Legal here: b1, c1.");
  }

  @Test
  void aSnapshotAndItsTableGoTheirOwnWays() {
    Table<Board<Spot>> table = table(new Fill(), "....");
    table.playAll("a1 b1");
    Table<Board<Spot>> snapshot = table.snapshot();
    table.play("c1");
    snapshot.play("d1");
    GameRecord earlier = table.record();
    table.goTo(1);
    table.play("d1");

    assertThat(earlier.mainLine()).extracting(RecordedMove::text).containsExactly("a1", "b1", "c1");
    assertThat(snapshot.played()).extracting(RecordedMove::text).containsExactly("a1", "b1", "d1");
    assertThat(table.played()).extracting(RecordedMove::text).containsExactly("a1", "d1");
  }

  @Test
  void aForcedPassMayBeLeftOut() {
    Fill game =
        new Fill() {
          @Override
          public About about() {
            return super.about().withSeats("A", "B");
          }

          @Override
          public List<Move> moves(Board<Spot> board) {
            return board.count(Spot.GOLD::equals) > 0 ? List.of(Move.PASS) : super.moves(board);
          }

          @Override
          public Board<Spot> play(Board<Spot> board, Move move) {
            return super.play(board, move).with(board.cells(Spot.GOLD::equals), Spot.STONE);
          }
        };
    for (String moves : List.of("b1", "pass b1")) {
      Table<Board<Spot>> table = table(game, "*..");
      table.playAll(moves);
      assertThat(table.played()).extracting(RecordedMove::text).containsExactly("pass", "b1");
    }
  }

  @Test
  void aDealThatWaitsIsMadeOnceAndKeptByUndoAndRestart() {
    Table<Board<Spot>> table =
        new Table<>(Start.deal(new Dig(), Options.parse("height=1 width=2"), 0));
    table.play("a1");
    assertThat(table.state()).hasToString("o*");
    assertThat(table.visible()).hasToString("o.");
    assertThat(new Table<>(table.start()).state()).hasToString(".*");
    table.undo();
    table.play("b1");
    assertThat(table.status().isOver()).isTrue();
  }

  @Test
  void resigningEndsTheGameForGoodAndKeepsTheScore() {
    Table<Board<Spot>> table = table(new Fill(), "...");
    table.play("a1");
    table.end(new Ending(Ending.Cause.RESIGNED, 0));
    assertThat(table.status())
        .hasToString(Status.lost().because("Player resigned.").withScores(1).toString());
    assertThat(table.canUndo()).isFalse();
    assertThat(table.moves()).isEmpty();
  }

  private static Table<Board<Spot>> table(Fill game, String position) {
    return new Table<>(Start.read(game, position, Map.of(), 0));
  }
}
