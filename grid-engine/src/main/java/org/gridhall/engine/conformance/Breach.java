package org.gridhall.engine.conformance;

import java.util.List;
import java.util.function.Supplier;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.jspecify.annotations.Nullable;

/** Ends a check: the game has broken a contract. */
final class Breach extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean located;

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a new dependency.
  Breach(String what, @Nullable Object... details) {
    this(what.formatted(details), null, false);
  }

  private Breach(String message, @Nullable Throwable thrown, boolean located) {
    super(message, thrown);
    this.located = located;
  }

  static void require(boolean kept, String what, @Nullable Object... details) {
    if (!kept) {
      throw new Breach(what, details);
    }
  }

  static void requireOnBoard(Board<?> board, List<Cell> cells, String owner) {
    for (Cell cell : cells) {
      if (!board.contains(cell)) {
        throw new Breach(
            "%s has a cell off the board, at column %s and row %s from 0.",
            owner, cell.column(), cell.row());
      }
    }
  }

  /** Runs a game's code, and says where it was if that breaks a contract or throws. */
  static <T> T at(Supplier<String> place, Supplier<T> work) {
    try {
      return work.get();
    } catch (Breach breach) {
      throw breach.located
          ? breach
          : new Breach(breach.getMessage() + "\n" + place.get(), null, true);
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
      throw new Breach("The game threw " + thrown + "\n" + place.get(), thrown, true);
    }
  }

  static void runAt(Supplier<String> place, Runnable work) {
    at(
        place,
        () -> {
          work.run();
          return true;
        });
  }
}
