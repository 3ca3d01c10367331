package org.gridhall.othello.search;

/** A move, as a square, with the score that a search gave it. */
public record ScoredMove(int square, int score) {}
