package org.gridhall.engine.entry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Preview;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveEntryTest {
  private static final GestureEffect NONE = new GestureEffect.None();

  private MoveEntry<?> entry;

  /** A game whose legal moves are given as text. */
  private static class Listed extends Fill {
    private final String moves;

    Listed(String moves) {
      this.moves = moves;
    }

    @Override
    public List<Move> moves(Board<Spot> board) {
      return Stream.of(moves.split(" ")).map(Move::parse).toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "one click,                         a1 b1,               b1,          b1",
    "each cell narrows the moves,       a1-b2-c3 a1-b2-a3,   a1 b2 a3,    a1-b2-a3",
    "the only route may be skipped,     a1-b2-c3 a1-b2-a3,   a1 c3,       a1-b2-c3",
    "a short move is confirmed,         a1-b2 a1-b2-c3,      a1 b2 b2,    a1-b2",
    "a ring ends where it began,        a1-b2-c1-a1,         a1 b2 c1 a1, a1-b2-c1-a1",
    "another piece may be picked up,    a1-b2 c1-b2,         a1 c1 b2,    c1-b2",
    "an earlier cell takes steps back,  a1-b2-c3 a1-a2,      a1 b2 a1 a2, a1-a2",
    "a lone verb needs no palette,      flag:a1,             a1,          flag:a1"
  })
  void clicksEnterAMove(String rule, String legal, String clicks, String move) {
    begin(new Listed(legal));
    assertThat(click(clicks)).as(rule).isEqualTo(play(move));
    assertThat(entry.isBegun()).isFalse();
  }

  @Test
  void twoRoutesToOneCellMustBeToldApart() {
    begin(new Listed("b1-a2-b3 b1-c2-b3"));
    assertThat(click("b1 b3")).isInstanceOf(GestureEffect.Refuse.class);
    assertThat(entry.targets()).hasToString("[a2, c2]");
  }

  @Test
  void aBegunMoveIsDroppedByItsCellAnotherButtonOrAClickOutside() {
    begin(new Listed("a1-b2"));
    assertThat(click("a1 a1 b2")).isEqualTo(NONE);
    assertThat(click("a1 z9 b2")).isEqualTo(NONE);
    click("a1");
    entry.press(Cell.parse("b2"), Press.SECONDARY);
    assertThat(entry.path()).isEmpty();
  }

  @Test
  void severalVerbsBringAPaletteAndHaveTheirOwnKeys() {
    begin(new Listed("1:a1 2:a1"));
    Cell cell = Cell.parse("a1");
    assertThat(click("a1")).isEqualTo(new GestureEffect.OfferVerbs(cell, List.of("1", "2")));
    assertThat(entry.choose(cell, "2")).isEqualTo(play("2:a1"));
    assertThat(entry.key(cell, "1")).isEqualTo(play("1:a1"));
    assertThat(entry.key(cell, "3")).isEqualTo(NONE);
  }

  @Test
  void bindingsChooseTheVerbAndARefusalGivesTheGamesReason() {
    Mistake reason = Mistake.of("Not there.", List.of());
    begin(
        new Listed("a1 flag:a1") {
          @Override
          public Optional<String> verb(Board<Spot> board, Cell cell, Press press) {
            return Optional.of(press == Press.PRIMARY ? "" : "flag");
          }

          @Override
          public Optional<Mistake> objection(Board<Spot> board, Move attempt) {
            return Optional.of(reason);
          }
        });
    assertThat(click("a1")).isEqualTo(play("a1"));
    assertThat(entry.press(Cell.parse("a1"), Press.SECONDARY)).isEqualTo(play("flag:a1"));
    assertThat(click("b1")).isEqualTo(new GestureEffect.Refuse(reason));
  }

  @Test
  void theSecondClickMayFallAnywhereInTheSameGroup() {
    begin(
        new Listed("a1 b1 a2") {
          @Override
          public boolean needsSecondClick(Board<Spot> board, Move move) {
            return true;
          }

          @Override
          public Optional<Preview> preview(Board<Spot> board, Move move) {
            int row = move.cell().row();
            return Optional.of(Preview.of(List.of(new Cell(0, row), new Cell(1, row)), ""));
          }
        });
    assertThat(click("a2 c3 a2 a1")).isEqualTo(NONE);
    assertThat(entry.armed().orElseThrow().cells()).hasToString("[a1, b1]");
    assertThat(click("b1")).isEqualTo(play("b1"));
  }

  @Test
  void aPressOfEitherKindIsPrimaryWhereNoSecondaryMoveIsLegal() {
    begin(
        new Listed("a1 flag:a1 b1") {
          @Override
          public Optional<String> verb(Board<Spot> board, Cell cell, Press press) {
            return Optional.of(press == Press.PRIMARY ? "" : "flag");
          }
        });
    assertThat(entry.pressEither(Cell.parse("a1"))).isEqualTo(play("flag:a1"));
    assertThat(entry.pressEither(Cell.parse("b1"))).isEqualTo(play("b1"));
  }

  private void begin(Fill game) {
    entry = new MoveEntry<>(game, Board.filled(3, 3, Spot.EMPTY));
  }

  /** Returns the last click's effect; no earlier click may play a move. */
  private GestureEffect click(String cells) {
    GestureEffect effect = NONE;
    for (String name : cells.split(" ", -1)) {
      assertThat(effect).isNotInstanceOf(GestureEffect.Play.class);
      effect = entry.press(Cell.parse(name), Press.PRIMARY);
    }
    return effect;
  }

  private static GestureEffect play(String move) {
    return new GestureEffect.Play(Move.parse(move));
  }
}
