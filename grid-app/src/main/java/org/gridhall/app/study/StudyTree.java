package org.gridhall.app.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.engine.table.MoveNumber;
import org.gridhall.engine.table.OpeningNames;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a study. Those of the recorded game stay its main line, and have the ids from 1 on;
 * without any, every line may change.
 */
final class StudyTree<S> {
  /** These keep a study within what an export can hold, and be read back with. */
  static final int MOST_MOVES = 20_000;

  static final int DEEPEST = 50;
  static final int MOST_COMMENT_CHARACTERS = 500_000;

  private static final int CHECKPOINT_EVERY = 16;

  private final Table<S> game;
  private final Rules<S> rules;
  private final int recorded;
  private final Node<S> root;
  private final Map<Integer, Node<S>> nodes = new HashMap<>();
  private int lastId;
  private int version;

  /** The last node whose state was asked for, from which the next is usually one move away. */
  private Node<S> reached;

  private S reachedState;

  /** Takes a table of its own at the end of the recorded game, and all that is said of that. */
  StudyTree(Table<S> game, Variation notes) {
    this.game = game;
    this.rules = game.game().rules();
    this.recorded = game.played().size();
    this.root = new Node<>(0, null, "", null, MoveNumber.start(game.game()));
    this.reached = root;
    this.reachedState = game.start().state();
    nodes.put(0, root);
    Node<S> last = root;
    for (RecordedMove move : game.played()) {
      last = append(last, move.text(), move.move(), move.seat());
    }
    root.comment = notes.comment();
    graft(root, new Variation("", notes.moves()));
  }

  Table<S> game() {
    return game;
  }

  Node<S> root() {
    return root;
  }

  /** Returns how many moves the recorded game has. */
  int recorded() {
    return recorded;
  }

  /** Returns a number that grows with every change. */
  int version() {
    return version;
  }

  Optional<Node<S>> node(int id) {
    return Optional.ofNullable(nodes.get(id));
  }

  /** The start counts too. */
  boolean isRecorded(Node<S> node) {
    return node.id <= recorded;
  }

  /** Returns the move that carries a node's own line on. The recorded game has none at its end. */
  Optional<Node<S>> continuation(Node<S> node) {
    return node.children.stream().findFirst().filter(next -> recorded == 0 || node.id != recorded);
  }

  /** Returns the first move of the variation that a node is in; nothing in the main line. */
  Optional<Node<S>> variationOf(Node<S> node) {
    for (Node<S> step = node; step.parent != null; step = step.parent) {
      if (!continuation(step.parent).equals(Optional.of(step))) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  /** Returns the state after a legal move. A draw that a line goes on from was not claimed. */
  S positionAt(Node<S> node) {
    return node.children.isEmpty() ? stateAt(node) : goingOn(stateAt(node));
  }

  /** Returns the last name that the opening had on the way to a legal move; it may be empty. */
  String openingAt(Node<S> node) {
    Node<S> early = node;
    while (early.ply > OpeningNames.LONGEST) {
      early = early.previous();
    }
    if (early.opening == null) {
      String earlier = early.parent == null ? "" : openingAt(early.parent);
      early.opening =
          OpeningNames.mayHaveNames(game.game())
              ? OpeningNames.nameOf(game.game(), stateAt(early)).orElse(earlier)
              : "";
    }
    return early.opening;
  }

  /** Returns a new table on which the moves up to a legal one are played. */
  Table<S> tableAt(Node<S> node) {
    Deque<String> moves = new ArrayDeque<>();
    for (Node<S> step = node; step.parent != null; step = step.parent) {
      moves.push(step.text);
    }
    Table<S> table = new Table<>(game.start());
    moves.forEach(table::playRecorded);
    return table;
  }

  /**
   * Returns the node of a legal move, which is added unless it is there.
   *
   * @throws BadInputException if the study is full
   */
  Node<S> play(Node<S> from, Move move) {
    S before = positionAt(from);
    // Alone, a move may have several spellings, such as any cell of a group.
    S after = game.game().about().seats().size() == 1 ? rules.play(before, move) : null;
    for (Node<S> child : from.children) {
      if (child.move != null
          && (child.move.equals(move)
              || (after != null && after.equals(rules.play(before, child.move))))) {
        return child;
      }
    }
    if (nodes.size() > MOST_MOVES) {
      throw Text.of("study.tooManyMoves", MOST_MOVES).refusal();
    }
    if (!from.children.isEmpty() && depthOf(from) >= DEEPEST) {
      throw Text.of("study.tooDeep", DEEPEST).refusal();
    }
    version++;
    return append(
        from, game.referee().write(before, move), move, rules.status(before).toMove().orElse(0));
  }

  /**
   * @throws BadInputException if the study would have too much text
   */
  void comment(Node<S> node, String words) {
    long others =
        nodes.values().stream().mapToLong(each -> each.comment.length()).sum()
            - node.comment.length();
    if (words.length() > node.comment.length()
        && others + words.length() > MOST_COMMENT_CHARACTERS) {
      throw Text.of("study.tooMuchText", MOST_COMMENT_CHARACTERS).refusal();
    }
    version += words.equals(node.comment) ? 0 : 1;
    node.comment = words;
  }

  void mark(Node<S> node, List<String> marks) {
    node.marks = marks;
    version++;
  }

  /** Returns the last move on the way to a node that could go before its alternatives. */
  Optional<Node<S>> promotable(Node<S> node) {
    for (Node<S> step = node; step.parent != null; step = step.parent) {
      if (step.parent.children.indexOf(step) > firstFreePlace(step.parent)) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  void promote(Node<S> node) {
    List<Node<S>> siblings = node.previous().children;
    siblings.remove(node);
    siblings.add(firstFreePlace(node.previous()), node);
    version++;
  }

  /** Deletes a move that was not recorded, and all that follow it. */
  void delete(Node<S> node) {
    node.previous().children.remove(node);
    node.subtree().forEach(gone -> nodes.remove(gone.id));
    version++;
  }

  private int firstFreePlace(Node<S> parent) {
    return parent.id < recorded ? 1 : 0;
  }

  private int depthOf(Node<S> node) {
    return variationOf(node).map(first -> 1 + depthOf(first.previous())).orElse(0);
  }

  private S stateAt(Node<S> node) {
    Deque<Node<S>> way = new ArrayDeque<>();
    Node<S> known = node;
    while (!known.equals(reached) && !isRecorded(known) && known.state == null) {
      way.push(known);
      known = known.previous();
    }
    S state =
        known.equals(reached)
            ? reachedState
            : known.state != null ? known.state : game.stateAfter(known.ply);
    for (Node<S> step : way) {
      state = rules.play(goingOn(state), Objects.requireNonNull(step.move));
      step.state = step.ply % CHECKPOINT_EVERY == 0 ? state : null;
    }
    reached = node;
    reachedState = state;
    return state;
  }

  private S goingOn(S state) {
    return rules.afterUnclaimedDraw(state).orElse(state);
  }

  /** A line that begins like another shares those moves with it. */
  private void graft(Node<S> from, Variation line) {
    Node<S> node = from;
    String introduction = line.comment();
    for (Variation.Ply ply : line.moves()) {
      Node<S> before = node;
      Optional<Node<S>> known =
          before.children.stream().filter(child -> child.text.equals(ply.text())).findFirst();
      node = known.orElseGet(() -> read(before, ply.text()));
      node.introduction = known.isEmpty() ? introduction : node.introduction;
      node.comment =
          Comments.joined(
              node.comment, known.isEmpty() ? "" : introduction, ply.annotation().comment());
      node.marks = node.marks.isEmpty() ? ply.annotation().marks() : node.marks;
      ply.annotation().variations().forEach(other -> graft(before, other));
      introduction = "";
    }
  }

  private Node<S> read(Node<S> from, String text) {
    int nextSeat = (from.number.seat() + 1) % game.game().about().seats().size();
    if (!from.isLegal()) {
      return append(from, text, null, nextSeat);
    }
    S state = goingOn(stateAt(from));
    Move move = game.referee().readLegal(state, text).orElse(null);
    return append(from, text, move, rules.status(state).toMove().orElse(nextSeat));
  }

  private Node<S> append(Node<S> parent, String text, @Nullable Move move, int seat) {
    Node<S> node =
        new Node<>(++lastId, parent, text, move, parent.number.next(seat, Move.PASS.equals(move)));
    parent.children.add(node);
    nodes.put(node.id, node);
    return node;
  }
}
