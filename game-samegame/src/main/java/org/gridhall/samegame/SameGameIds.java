package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.regex.MatchResult;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GameIdFormat;
import org.gridhall.core.Transcript;

/** Game IDs of Same Game, from Simon Tatham's puzzle collection: each cell's colour, row by row. */
final class SameGameIds {
  static final FileFormat FORMAT =
      GameIdFormat.of("Same Game IDs", "(?:c\\d++)?(?:s\\d)?r?", "\\d[\\d,]*+", SameGameIds::board);

  private SameGameIds() {}

  private static Transcript board(MatchResult id) {
    StringBuilder cells = new StringBuilder();
    for (String number : id.group(4).replaceFirst("(?<!,),++$", "").split(",", -1)) {
      int colour = number.matches("\\d\\d?") ? Integer.parseInt(number) : -1;
      if (colour < 0 || colour > Gem.KINDS.size()) {
        throw new BadInputException(
            text("badColour", BadInputException.quote(number), Gem.KINDS.size()));
      }
      cells.append(colour == 0 ? Gem.EMPTY.symbol() : Gem.KINDS.get(colour - 1).symbol());
    }
    return Transcript.from(
        GameIdFormat.rows(
            cells.toString(), Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2))));
  }
}
