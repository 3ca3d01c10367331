package org.gridhall.engine.conformance;

import java.util.Optional;

/**
 * The first breach that a check found.
 *
 * @param report the contract, what went wrong, and the options, seed, moves and board
 * @param thrown what the game threw, if that was the breach
 */
public record Failure(String report, Optional<Throwable> thrown) {}
