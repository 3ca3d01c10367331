package org.gridhall.minesweeper.solver;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/**
 * What can be said of a covered cell, which may bear a flag.
 *
 * @param reason whole sentences, for a player
 * @param evidence the numbers and mines that the reason rests on
 */
public record Advice(Cell cell, boolean certain, Phrase reason, List<Cell> evidence) {}
