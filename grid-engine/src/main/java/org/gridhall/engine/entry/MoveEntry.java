package org.gridhall.engine.entry;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Preview;
import org.gridhall.core.Rules;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One move being entered in one position. Each cell that is pressed narrows the legal moves, until
 * one is left. A drag is a press on its first cell and on each cell where it turns or ends.
 */
public final class MoveEntry<S> {
  private static final GestureEffect NONE = new GestureEffect.None();

  private final Rules<S> rules;
  private final Controls<S> controls;
  private final S state;
  private final Board<?> board;
  private boolean oneClick;

  /** The verb and the cells that have been entered so far. */
  private String verb = "";

  private final List<Cell> path = new ArrayList<>();

  /** The legal moves with that verb from the path's first cell. */
  private List<Move> candidates = List.of();

  /** The move that waits for its second click. */
  private @Nullable Move armed;

  private @Nullable List<Move> movesWithoutCells;

  /** Begins an entry in a state as the seat to move sees it. */
  public MoveEntry(Game<S> game, S visible) {
    this.rules = game.rules();
    this.controls = game.controls();
    this.state = visible;
    this.board = game.renderer().board(visible);
  }

  /** Plays at the first click what the game would have confirmed by a second. */
  public void setOneClick(boolean wanted) {
    oneClick = wanted;
  }

  /** Begins a move on a cell, or goes on with the one that has been begun. */
  public GestureEffect press(Cell cell, Press press) {
    if (!board.contains(cell) || (!path.isEmpty() && press != Press.PRIMARY)) {
      cancel();
      return NONE;
    }
    return path.isEmpty() ? begin(cell, press) : continueWith(cell);
  }

  /** Makes a secondary press if that begins a legal move, and else a primary one. */
  public GestureEffect pressEither(Cell cell) {
    boolean secondary =
        path.isEmpty()
            && board.contains(cell)
            && controls
                .verb(state, cell, Press.SECONDARY)
                .filter(verbsAt(cell)::contains)
                .isPresent();
    return press(cell, secondary ? Press.SECONDARY : Press.PRIMARY);
  }

  /** Begins a move with a given verb, such as one that the player chose from those of a cell. */
  public GestureEffect choose(Cell cell, String chosen) {
    path.clear();
    verb = chosen;
    candidates =
        rules.movesFrom(state, cell).stream().filter(m -> m.verb().equals(chosen)).toList();
    if (!candidates.isEmpty()) {
      return extend(candidates.get(0).cell());
    }
    armed = null;
    if (controls.canPick(state, cell)) {
      path.add(cell);
      return NONE;
    }
    return refusal(Move.of(chosen, cell));
  }

  /** Applies a key (a lower-case letter, a digit or {@code delete}) to a cell. */
  public GestureEffect key(Cell cell, String key) {
    boolean used =
        controls.keys().containsKey(key) || (key.length() == 1 && verbsAt(cell).contains(key));
    return used ? choose(cell, controls.keys().getOrDefault(key, key)) : NONE;
  }

  /** Returns the legal moves that have no cell. */
  public List<Move> movesWithoutCells() {
    if (movesWithoutCells == null) {
      movesWithoutCells = rules.movesWithoutCells(state);
    }
    return movesWithoutCells;
  }

  /** Plays the legal move that has this verb and no cell, if there is one. */
  public GestureEffect playWithoutCells(String wanted) {
    return movesWithoutCells().stream()
        .filter(move -> move.verb().equals(wanted))
        .<GestureEffect>map(GestureEffect.Play::new)
        .findFirst()
        .orElse(NONE);
  }

  /** Takes back the last cell of a partial move, or the first of two clicks. */
  public void back() {
    armed = null;
    if (!path.isEmpty()) {
      path.remove(path.size() - 1);
    }
  }

  public void cancel() {
    armed = null;
    path.clear();
  }

  /** Returns whether there is anything for {@link #cancel} to take back. */
  public boolean isBegun() {
    return armed != null || !path.isEmpty();
  }

  /** Returns the cells of the partial move. */
  public List<Cell> path() {
    return List.copyOf(path);
  }

  /** Returns the cells with which the partial move may go on. */
  public List<Cell> targets() {
    return continuations().map(move -> move.cells().get(path.size())).distinct().toList();
  }

  /** Returns the preview of the move that waits for its second click. */
  public Optional<Preview> armed() {
    return Optional.ofNullable(armed).map(this::previewOrCells);
  }

  /** Returns what a primary press on a cell would do, if it would complete a move. */
  public Optional<Preview> preview(Cell cell) {
    if (!board.contains(cell)) {
      return Optional.empty();
    }
    List<Move> completed = path.isEmpty() ? singleCellMoves(cell) : endingAt(cell);
    return completed.size() == 1 ? controls.preview(state, completed.get(0)) : Optional.empty();
  }

  private List<Move> singleCellMoves(Cell cell) {
    Optional<String> boundVerb = controls.verb(state, cell, Press.PRIMARY);
    return rules.movesFrom(state, cell).stream()
        .filter(move -> move.cells().size() == 1 && boundVerb.map(move.verb()::equals).orElse(true))
        .toList();
  }

  private GestureEffect begin(Cell cell, Press press) {
    Optional<String> boundVerb = controls.verb(state, cell, press);
    if (boundVerb.isPresent()) {
      return choose(cell, boundVerb.get());
    }
    if (press != Press.PRIMARY) {
      cancel();
      return NONE;
    }
    List<String> verbs = verbsAt(cell);
    if (verbs.size() > 1) {
      return new GestureEffect.OfferVerbs(cell, verbs);
    }
    return choose(cell, verbs.isEmpty() ? "" : verbs.get(0));
  }

  private GestureEffect continueWith(Cell cell) {
    if (targets().contains(cell)) {
      return extend(cell);
    }
    if (cell.equals(path.get(path.size() - 1))) {
      // A move that longer ones go on from is confirmed by pressing its last cell again.
      Optional<Move> complete = moveAlongPath();
      if (complete.isPresent()) {
        return finish(complete.get());
      }
      back();
      return NONE;
    }
    if (path.contains(cell)) {
      path.subList(path.indexOf(cell) + 1, path.size()).clear();
      return NONE;
    }
    List<Move> shortcuts = endingAt(cell);
    if (shortcuts.size() == 1) {
      return finish(shortcuts.get(0));
    }
    if (!shortcuts.isEmpty()) {
      return new GestureEffect.Refuse(Mistake.of(Text.of("game.manyRoutes"), targets()));
    }
    return beginAnother(cell);
  }

  /** A cell that does not continue the move may begin another; either way, the game may object. */
  private GestureEffect beginAnother(Cell cell) {
    GestureEffect refusal =
        refusal(Move.of(verb, Stream.concat(path.stream(), Stream.of(cell)).toList()));
    if (picksUp(cell)) {
      cancel();
      GestureEffect fresh = begin(cell, Press.PRIMARY);
      return fresh.equals(NONE) ? refusal : fresh;
    }
    if (path.size() == 1) {
      cancel();
    }
    return refusal;
  }

  private boolean picksUp(Cell cell) {
    return controls.canPick(state, cell)
        || rules.movesFrom(state, cell).stream().anyMatch(move -> move.cells().size() > 1);
  }

  private GestureEffect extend(Cell cell) {
    path.add(cell);
    return targets().isEmpty() ? moveAlongPath().map(this::finish).orElse(NONE) : NONE;
  }

  private GestureEffect finish(Move move) {
    path.clear();
    boolean confirmed = oneClick || (armed != null && touchesTheSame(armed, move));
    if (!confirmed && controls.needsSecondClick(state, move)) {
      armed = move;
      return NONE;
    }
    armed = null;
    return new GestureEffect.Play(move);
  }

  private boolean touchesTheSame(Move one, Move other) {
    return one.verb().equals(other.verb())
        && new HashSet<>(previewOrCells(one).cells())
            .equals(new HashSet<>(previewOrCells(other).cells()));
  }

  private Preview previewOrCells(Move move) {
    return controls.preview(state, move).orElseGet(() -> Preview.of(move.cells(), ""));
  }

  private GestureEffect refusal(Move attempt) {
    return rules
        .objection(state, attempt)
        .<GestureEffect>map(GestureEffect.Refuse::new)
        .orElse(NONE);
  }

  private List<String> verbsAt(Cell cell) {
    return rules.movesFrom(state, cell).stream().map(Move::verb).distinct().toList();
  }

  private Optional<Move> moveAlongPath() {
    return candidates.stream().filter(move -> move.cells().equals(path)).findFirst();
  }

  private List<Move> endingAt(Cell cell) {
    return continuations().filter(move -> move.lastCell().equals(cell)).toList();
  }

  private Stream<Move> continuations() {
    int length = path.size();
    return candidates.stream()
        .filter(move -> length > 0 && move.cells().size() > length)
        .filter(move -> move.cells().subList(0, length).equals(path));
  }
}
