package org.gridhall.takuzu.solver;

import java.util.List;
import org.gridhall.core.Cell;

/**
 * One piece of reasoning.
 *
 * @param placement what follows
 * @param reason why, in a player's words
 * @param evidence the cells that the reason rests on
 */
public record Step(Placement placement, String reason, List<Cell> evidence) {}
