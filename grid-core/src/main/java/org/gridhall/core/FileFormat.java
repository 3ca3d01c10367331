package org.gridhall.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A kind of file that other programs write, such as PDN. A format only translates between a file
 * and the game's own position and move texts; the host checks and replays them.
 *
 * <p>The host has dealt with the size limit, the encoding and the line ends: a format gets text
 * whose lines end in {@code \n}, which may also have been pasted.
 */
public interface FileFormat {
  /**
   * Refuses a file that holds more games than the host opens. The host checks what {@link #read}
   * returns; a format that checks as it reads spares the player the wait for the rest.
   *
   * @param games how many have been found so far
   * @throws BadInputException if they are too many
   */
  static void checkCount(int games) {
    int limit = 100_000;
    if (games > limit) {
      throw Messages.refusal("file.tooManyGames", limit);
    }
  }

  /** Returns the name that a file dialog shows. */
  String name();

  /** Returns the usual file name endings, in lower case and without the dot. */
  List<String> extensions();

  /**
   * Returns whether a text looks like this format, even if there are errors in it. A long text is
   * cut after its first lines. It is quick, and says no to the game's position texts, which the
   * host reads by itself.
   */
  boolean recognises(String text);

  /**
   * Returns the games in a text, in order. One that is wrong or ambiguous is a {@link
   * Transcript#refused} among the others. The list may make each game anew when it is asked for.
   *
   * @throws BadInputException if the text as a whole cannot be read
   */
  List<Transcript> read(String text);

  /**
   * Returns the heading, in lower case, of the column by which a spreadsheet's table of games is
   * known to be this format's. The host parses such a table, and calls {@link #readRow}.
   */
  default Optional<String> tableHeading() {
    return Optional.empty();
  }

  /**
   * Returns the game in one row of a table, or its {@linkplain Transcript#refused refusal}.
   *
   * @param fields those that are not empty, in order, by their headings as the file writes them
   */
  default Transcript readRow(Map<String, String> fields) {
    return Transcript.refused(Messages.get("file.noTable", Messages.label(this, name())));
  }

  /** Returns whether a file is in this format's binary form, even if there are errors in it. */
  default boolean recognisesBytes(byte[] file) {
    return false;
  }

  /**
   * Returns the games in a file that {@link #recognisesBytes} said yes to, as {@link #read} does
   * for a text. The list may make each game anew when it is asked for.
   *
   * @param beside gives the file of a name, in any letter case, from the same folder
   */
  default List<Transcript> readBytes(byte[] file, Function<String, Optional<byte[]>> beside) {
    throw Messages.refusal("file.notBinary", Messages.label(this, name()));
  }

  /** Returns whether {@link #write} is implemented. */
  default boolean canWrite() {
    return false;
  }

  /**
   * Returns the text of a file that holds one game. The transcript has a position, and its passes.
   * The host reads the text back, and tells the player what did not come back.
   *
   * @throws BadInputException if the format cannot hold this game
   */
  default String write(Transcript game) {
    throw Messages.refusal("file.readOnly", Messages.label(this, name()));
  }
}
