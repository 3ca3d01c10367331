package org.gridhall.engine.review;

import java.util.Optional;
import java.util.function.Supplier;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.PlayedLine;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * A hint for a table's position, with what only the host knows: the move that the deal was made
 * for, and how far back a dead end began.
 */
public final class HintRequest<S> {
  static final Text DEALT_FOR_IT = Text.of("coach.dealtForIt");

  private final S visible;
  private final Supplier<PlayedLine<S>> line;
  private final Optional<Move> dueFirstMove;

  private HintRequest(Table<S> table, Supplier<PlayedLine<S>> line) {
    this.visible = table.visible();
    this.line = line;
    this.dueFirstMove = table.dueFirstMove();
  }

  /** Returns a request to be answered on the table's thread, before the next move. */
  public static <S> HintRequest<S> now(Table<S> table) {
    return new HintRequest<>(table, table::playedLine);
  }

  /** Returns a request that any thread may answer while the game goes on. It copies the record. */
  public static <S> HintRequest<S> detached(Table<S> table) {
    PlayedLine<S> copy = table.playedLine();
    return new HintRequest<>(table, () -> copy);
  }

  /** Returns the hint; empty if there is none to give. */
  public Optional<Hint> answer(Coach<S> coach, Budget budget) {
    return dueFirstMove
        .map(move -> Hint.of(move, DEALT_FOR_IT).certain())
        .or(() -> coach.hint(visible, budget))
        .map(hint -> hint.isDeadEnd() ? withWayBack(hint, line.get(), coach, budget) : hint);
  }

  private static <S> Hint withWayBack(
      Hint hint, PlayedLine<S> line, Coach<S> coach, Budget budget) {
    int played = line.moves().size();
    if (played == 0) {
      return hint;
    }
    // No move leads out of a dead end, so its beginning can be found by halving.
    int firstDead = played;
    int lastAlive = -1;
    boolean sure = false;
    while (firstDead - lastAlive > 1) {
      int middle = (firstDead + lastAlive) / 2;
      Optional<Hint> then = coach.hint(line.visibleAfter(middle, 0), budget.share(0.4));
      if (then.filter(Hint::isDeadEnd).isPresent()) {
        firstDead = middle;
      } else {
        lastAlive = middle;
        sure = then.filter(found -> found.isCertain() && found.move().isPresent()).isPresent();
      }
    }
    Text advice =
        lastAlive < 0
            ? Text.of("coach.hint.fromTheStart")
            : Text.of(sure ? "coach.hint.undo" : "coach.hint.undoAtLeast", played - lastAlive);
    return Hint.deadEnd(Phrase.sentences(hint.phrase(), advice)).restingOn(hint.cells());
  }
}
