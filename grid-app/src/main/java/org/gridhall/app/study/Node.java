package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Move;
import org.gridhall.engine.table.Annotation;
import org.gridhall.engine.table.MoveNumber;
import org.gridhall.engine.table.RecordedMove;
import org.jspecify.annotations.Nullable;

/** A move in a {@link StudyTree}, or its start. */
final class Node<S> {
  final int id;
  final @Nullable Node<S> parent;

  /** How many moves lead here. */
  final int ply;

  final String text;

  /** Null at the start, and where a book has printed an illegal move. */
  final @Nullable Move move;

  final MoveNumber number;

  /** The most important first. */
  final List<Node<S>> children = new ArrayList<>(1);

  /** What is said before a variation's first move. */
  String introduction = "";

  String comment = "";
  List<String> marks = List.of();

  /** Kept only every few moves. */
  @Nullable S state;

  /** Null until it is asked for. */
  @Nullable String opening;

  Node(int id, @Nullable Node<S> parent, String text, @Nullable Move move, MoveNumber number) {
    this.id = id;
    this.parent = parent;
    this.ply = parent == null ? 0 : parent.ply + 1;
    this.text = text;
    this.move = move;
    this.number = number;
  }

  boolean isLegal() {
    return parent == null || move != null;
  }

  /** Returns its parent; for the start, itself. */
  Node<S> previous() {
    return parent == null ? this : parent;
  }

  Optional<RecordedMove> played() {
    return Optional.ofNullable(move)
        .map(legal -> new RecordedMove(legal, text, number.seat(), 0, Annotation.NONE));
  }

  /** Returns this and all that follow it. */
  List<Node<S>> subtree() {
    List<Node<S>> nodes = new ArrayList<>(List.of(this));
    for (int index = 0; index < nodes.size(); index++) {
      nodes.addAll(nodes.get(index).children);
    }
    return nodes;
  }
}
