package org.gridhall.app.study;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.app.profile.StudyFile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A game or a position under study: its tree, the move on show, and the engine and the review that
 * work on them. It is stored after every change, apart from the game, which stays as it is.
 */
public final class Study<S> {
  static final int LONGEST_COMMENT = 1000;

  private static final int LONGEST_ENGINE_LINE = 200;

  private final StudyContext<S> context;
  private final GameSession<S> game;
  private final @Nullable StudyFile file;
  private final int nearSide;
  private final StudyTree<S> tree;
  private final Review<S> review;
  private final PositionBoard<S> board;
  private final @Nullable CollectionMoves<S> collection;
  private @Nullable Analysis<S> analysis;
  private Node<S> node;
  private @Nullable S before;
  private int storedVersion;
  private boolean hasNotes;

  /** Takes the seat that the board is seen from, whoever is to move. */
  Study(StudyContext<S> context, int nearSide) {
    this.nearSide = nearSide;
    this.context = context;
    this.game = context.session();
    // A study holds the whole state, which a room keeps to itself until the end.
    this.file =
        context
            .profile()
            .filter(own -> !context.isRoomInPlay())
            .map(own -> own.study(game.gameId(), game.studyId()))
            .orElse(null);
    Optional<SavedGame> stored = file == null ? Optional.empty() : file.read().join();
    this.hasNotes = stored.isPresent();
    this.tree =
        new StudyTree<>(
            recordedGame(game), stored.map(SavedGame::line).orElseGet(() -> lineOf(game.table())));
    this.review = new Review<>(tree.game().playedLine(), context.scheduler());
    this.board = new PositionBoard<>(context);
    this.collection =
        game.place()
            .filter(
                place ->
                    game.seating().players().size() == 2 && context.game().notation().isPresent())
            .map(place -> new CollectionMoves<>(context.game(), place, context.scheduler()))
            .orElse(null);
    // A player wants to hear how their own game went, and a reader begins at the beginning.
    this.node =
        game.id().equals(game.studyId()) ? tree.root() : tree.node(tree.recorded()).orElseThrow();
    board.show(tree.positionAt(node), Optional.empty(), false);
  }

  /** Returns the game with all that has been added to it. */
  public GameSession<S> session() {
    if (!hasNotes) {
      return game;
    }
    GameSession<S> study =
        new GameSession<>(
            game.studyId(),
            new TreeExport<>(tree).table(),
            Seating.of(game.seating().players()),
            game.title());
    game.helps().forEach(study::mark);
    return study.openFor(tree.recorded() == 0 ? Purpose.STUDY : Purpose.REVIEW);
  }

  public Picture<S> picture() {
    return board.picture(nearSide());
  }

  /** Returns whether there are changes that no profile keeps. */
  public boolean isUnkept() {
    return hasNotes && file == null;
  }

  StudyTree<S> tree() {
    return tree;
  }

  Node<S> node() {
    return node;
  }

  /** Returns the position in which the move on show was played. */
  S before() {
    if (before == null) {
      before = tree.positionAt(node.previous());
    }
    return before;
  }

  Review<S> review() {
    return review;
  }

  PositionBoard<S> board() {
    return board;
  }

  Optional<Analysis<S>> analysis() {
    return Optional.ofNullable(analysis);
  }

  Optional<CollectionMoves<S>> collection() {
    return Optional.ofNullable(collection);
  }

  /** Returns whether a profile would keep comments and marks. If not, none are taken. */
  boolean takesNotes() {
    return file != null;
  }

  boolean isStored() {
    return hasNotes && file != null;
  }

  int nearSide() {
    return nearSide;
  }

  /** Returns the last move of the recorded game on the way to the one on show. */
  int lastRecorded() {
    Node<S> step = node;
    while (!tree.isRecorded(step)) {
      step = step.previous();
    }
    return step.id;
  }

  void goTo(Node<S> target) {
    if (target.isLegal() && !target.equals(node)) {
      show(target, false);
    }
  }

  /** Follows or begins a variation, and goes on past a forced pass. */
  void play(Move move, boolean own) {
    try {
      show(tree.play(node, move), own);
      // Some games could pass for ever.
      for (int seat = 0;
          seat < game.seating().players().size() && tree.game().referee().mustPass(board.state());
          seat++) {
        show(tree.play(node, Move.PASS), own);
      }
    } finally {
      store();
    }
  }

  /** Adds the engine's line that begins with a move, and plays that move. */
  void playLine(String first) {
    Referee<S> referee = tree.game().referee();
    Move move = referee.readLegal(board.state(), first).orElseThrow(Text.of("play.stale")::refusal);
    List<Move> line =
        analysis().stream()
            .flatMap(running -> running.values().stream())
            .filter(value -> value.move().equals(move))
            .findFirst()
            .map(MoveValue::line)
            .orElse(List.of(move));
    addLine(referee.follow(board.state(), line, LONGEST_ENGINE_LINE));
    play(move, false);
  }

  /** Adds legal moves after the one on show, and stays there. */
  void addLine(List<RecordedMove> line) {
    try {
      Node<S> end = node;
      for (RecordedMove step : line) {
        end = tree.play(end, step.move());
      }
    } finally {
      store();
    }
  }

  /**
   * @throws BadInputException if the text is too long or would not be kept, or the move is gone
   */
  void comment(int move, String words) {
    if (!takesNotes()) {
      throw Text.of("study.notKept").refusal();
    }
    if (words.length() > LONGEST_COMMENT) {
      throw Text.of("study.commentTooLong", LONGEST_COMMENT).refusal();
    }
    Node<S> commented = tree.node(move).orElseThrow(Text.of("play.stale")::refusal);
    tree.comment(
        commented, words.replaceAll("\\R", "\n").replaceAll("[\\p{Cc}&&[^\n]]", " ").strip());
    store();
  }

  void toggleMark(String mark) {
    tree.mark(node, MoveMarks.toggled(node.marks, mark));
    store();
  }

  void promote() {
    tree.promotable(node).ifPresent(tree::promote);
    store();
  }

  void deleteLine() {
    tree.delete(node);
    show(node.previous(), false);
    store();
  }

  void delete() {
    Objects.requireNonNull(file).delete();
    context.endStudy(Text.of("study.deleted"));
  }

  void toggleEngine() {
    if (analysis != null) {
      stopEngine();
    } else {
      analysis = new Analysis<>(context.game(), context.scheduler());
      analysis.begin(board.visible());
    }
  }

  void stopEngine() {
    analysis().ifPresent(Analysis::close);
    analysis = null;
  }

  void close() {
    review.close();
    collection().ifPresent(CollectionMoves::close);
  }

  private void show(Node<S> target, boolean own) {
    boolean isStep = node.equals(target.parent);
    node = target;
    before = null;
    board.show(tree.positionAt(target), target.played().filter(move -> isStep), own);
    analysis().ifPresent(running -> running.begin(board.visible()));
  }

  private void store() {
    if (storedVersion != tree.version()) {
      storedVersion = tree.version();
      hasNotes = true;
      if (file != null) {
        file.write(Saves.of(session(), Instant.now()));
      }
    }
  }

  /**
   * A study of a position has no moves that must stay, but may have a file's tags. A game that was
   * resigned before its first move counts as one, since its own table would take no move.
   */
  private static <S> Table<S> recordedGame(GameSession<S> game) {
    if (game.purpose() != Purpose.STUDY && !game.table().played().isEmpty()) {
      return game.table().snapshot();
    }
    Table<S> start = new Table<>(game.table().start());
    start.annotate(game.table().record().tags(), "", Map.of());
    return start;
  }

  private static Variation lineOf(Table<?> table) {
    return new Variation(
        table.record().comment(),
        table.played().stream()
            .map(move -> new Variation.Ply(move.text(), move.annotation()))
            .toList());
  }
}
