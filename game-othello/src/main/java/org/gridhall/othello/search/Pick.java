package org.gridhall.othello.search;

/** The best move that a search found, as a square, and its score. */
public record Pick(int square, int score) {}
