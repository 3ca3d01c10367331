package org.gridhall.takuzu.solver;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/**
 * One piece of reasoning.
 *
 * @param placement what follows
 * @param technique how
 * @param line where to look for it
 * @param clue why, without the colour that follows
 * @param reason why, in full
 * @param evidence the cells that the reason rests on
 */
public record Step(
    Placement placement,
    Technique technique,
    Line line,
    Phrase clue,
    Phrase reason,
    List<Cell> evidence) {}
