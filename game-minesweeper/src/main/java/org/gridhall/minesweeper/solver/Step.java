package org.gridhall.minesweeper.solver;

/**
 * What follows from one number, or from two.
 *
 * @param mineClue the number whose mines are placed
 * @param safeClue the number that is satisfied by them; the same cell, if one number is enough
 * @param mines a {@linkplain Deductions mask} of cells around {@code mineClue}
 * @param safe a mask of cells around {@code safeClue}
 */
record Step(int mineClue, int safeClue, long mines, long safe) {}
