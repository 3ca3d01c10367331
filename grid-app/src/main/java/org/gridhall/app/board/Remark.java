package org.gridhall.app.board;

import java.util.List;
import org.gridhall.app.view.Notice;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Mistake;
import org.gridhall.engine.text.Text;

/** A notice, and the cells that it is about. */
public record Remark(Notice notice, List<Cell> cells) {
  public static Remark news(Text text) {
    return new Remark(Notice.of(Notice.Kind.NEWS, text), List.of());
  }

  public static Remark refusal(BadInputException cause) {
    return new Remark(Notice.of(Notice.Kind.MISTAKE, Text.of(cause)), List.of());
  }

  public static Remark of(Hint guide) {
    return new Remark(Notice.of(Notice.Kind.HINT, Text.of(guide.phrase())), guide.cells());
  }

  public static Remark of(Mistake mistake) {
    return new Remark(Notice.of(Notice.Kind.MISTAKE, Text.of(mistake.phrase())), mistake.cells());
  }
}
