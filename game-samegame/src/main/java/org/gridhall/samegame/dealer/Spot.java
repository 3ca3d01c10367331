package org.gridhall.samegame.dealer;

/**
 * A place in {@link Stacks}.
 *
 * @param column the column, from 0 at the left
 * @param level how many tiles lie below
 */
public record Spot(int column, int level) {}
