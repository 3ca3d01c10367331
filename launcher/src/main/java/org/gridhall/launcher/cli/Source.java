package org.gridhall.launcher.cli;

import java.util.function.Supplier;
import org.gridhall.engine.table.Table;

/**
 * One game that a command is asked about. It is opened only when its turn comes, so that a bad one
 * does not stop the others.
 *
 * @param place where it is among several, such as a file and line; empty if it stands alone
 */
record Source<S>(String place, Supplier<Table<S>> opener) {
  Table<S> open() {
    return opener.get();
  }

  Source<S> thenPlaying(String moves) {
    return new Source<>(
        place,
        () -> {
          Table<S> table = open();
          table.playAll(moves);
          return table;
        });
  }
}
