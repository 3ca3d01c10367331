package org.gridhall.samegame.dealer;

import java.util.List;

/**
 * A board with the proof that it can be cleared.
 *
 * @param stacks the board
 * @param witness one tile of each group to remove, in order
 */
public record ClearableBoard(Stacks stacks, List<Spot> witness) {}
