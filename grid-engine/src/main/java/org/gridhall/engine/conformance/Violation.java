package org.gridhall.engine.conformance;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Ends a check: the game has broken a contract. */
final class Violation extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What went wrong, without the details that differ from one position to the next. */
  private final String kind;

  private final transient Text text;
  private final transient @Nullable CheckLocation location;

  Violation(String key, @Nullable Object... details) {
    this(key, new Text(key, Stream.of(details).map(Violation::asArgument).toList()), null, null);
  }

  private Violation(
      String kind, Text text, @Nullable Throwable thrown, @Nullable CheckLocation location) {
    super(kind, thrown);
    this.kind = kind;
    this.text = text;
    this.location = location;
  }

  static void require(boolean kept, String key, @Nullable Object... details) {
    if (!kept) {
      throw new Violation(key, details);
    }
  }

  /** Returns the items as a set, unless their source gave one of them twice. */
  static <T> Set<T> requireDistinct(List<T> items, String source) {
    Set<T> seen = new LinkedHashSet<>();
    for (T item : items) {
      require(seen.add(item), "check.twice", source, item);
    }
    return seen;
  }

  static void requireOnBoard(Board<?> board, List<Cell> cells, Text owner) {
    for (Cell cell : cells) {
      if (!board.contains(cell)) {
        throw new Violation("check.offBoard", owner, cell.column(), cell.row());
      }
    }
  }

  /** Runs a game's code, and notes where it was if that breaks a contract or throws. */
  static <T> T at(CheckLocation location, Supplier<T> work) {
    try {
      return HangDetector.visit(location, work);
    } catch (Violation violation) {
      throw violation.location != null
          ? violation
          : new Violation(violation.kind, violation.text, null, location);
    } catch (RuntimeException | Error thrown) {
      Text source = sourceOf(thrown);
      throw new Violation(
          thrown.getClass() + source.toString(),
          lines(Text.of("check.threw", thrown.toString()), source),
          thrown,
          location);
    }
  }

  static void runAt(CheckLocation location, Runnable work) {
    at(
        location,
        () -> {
          work.run();
          return true;
        });
  }

  /** Returns a report's line on the innermost code that is neither Java's nor the API's. */
  static Text sourceOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .filter(frame -> !frame.getClassName().startsWith(Board.class.getPackageName() + "."))
        .findFirst()
        .map(frame -> Text.of("check.at", PluginFault.place(frame)))
        .orElse(Text.EMPTY);
  }

  boolean isLike(Violation other) {
    return kind.equals(other.kind);
  }

  Optional<MoveSequence> sequence() {
    return Optional.ofNullable(location).map(CheckLocation::sequence);
  }

  /** Returns what went wrong and where, which calls the game's code. */
  Text report() {
    return location == null ? text : lines(text, location.text().get());
  }

  static Text lines(Text... lines) {
    return Text.joined("\n", List.of(lines));
  }

  private static Object asArgument(@Nullable Object detail) {
    return detail instanceof Text ? detail : String.valueOf(detail);
  }
}
