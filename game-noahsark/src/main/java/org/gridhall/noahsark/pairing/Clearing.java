package org.gridhall.noahsark.pairing;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/** A board, and moves that clear it. */
public record Clearing(Board<Animal> board, List<Move> line) {}
