package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.gridhall.app.session.Seating;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Action.Group;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.engine.text.Text;

/** What can be done with a study that is on show. */
final class StudyMode<S> implements Mode {
  /** A line that is longer, or has a comment, is not deleted without a question. */
  private static final int MOST_DELETED_UNASKED = 6;

  private final StudyContext<S> context;
  private final Study<S> study;
  private final StudyTree<S> tree;
  private final StudyViews<S> views;
  private final Consumer<Mode> showOther;
  private final Runnable comeBack;

  StudyMode(StudyContext<S> context, Study<S> study, Consumer<Mode> showOther, Runnable comeBack) {
    this.context = context;
    this.study = study;
    this.tree = study.tree();
    this.views = new StudyViews<>(context, study);
    this.showOther = showOther;
    this.comeBack = comeBack;
  }

  @Override
  public List<Action> actions() {
    // A forced pass that is in the tree needs no button.
    boolean passes =
        !study.node().children.isEmpty() && tree.game().referee().mustPass(study.board().state());
    List<Action> actions =
        new ArrayList<>(study.board().actions(study.board().hasMoves() && !passes));
    if (!context.isRoomInPlay()) {
      actions.add(
          Action.of(ActionId.ENGINE, "study.engine", Group.ENGINE)
              .checkedIf(study.analysis().isPresent())
              .withKeys("E"));
    }
    addSteps(actions);
    addEditing(actions);
    addReview(actions);
    addWaysOn(actions);
    if (study.isStored()) {
      actions.add(Action.of(ActionId.DELETE_STUDY, "study.delete", Group.MENU));
    }
    return actions;
  }

  @Override
  public void act(Command.Do command) {
    study.board().dropReply();
    Node<S> node = study.node();
    switch (command.id()) {
      case ENGINE -> study.toggleEngine();
      case FIRST_MOVE -> study.goTo(tree.root());
      case PREVIOUS_MOVE -> study.goTo(node.previous());
      case NEXT_MOVE -> next(node).ifPresent(study::goTo);
      case LAST_MOVE -> study.goTo(endOfLine());
      case PREVIOUS_LINE -> sibling(-1).ifPresent(study::goTo);
      case NEXT_LINE -> sibling(1).ifPresent(study::goTo);
      case NEXT_MISTAKE -> nextMistake().ifPresent(study::goTo);
      case JUDGE -> study.review().toggleJudging();
      case PLAY_BETTER -> playBetter();
      case LEARN ->
          showOther.accept(new ProblemMode<>(context, mistakes(), last -> comeBack.run()));
      case COMMENT ->
          context.tell(
              new Event.Prompt(commentTitle(), node.comment, Study.LONGEST_COMMENT, node.id));
      case MARK_MOVE -> study.toggleMark(command.argument());
      case PROMOTE -> study.promote();
      case DELETE_LINE -> deleteLine(command);
      case DELETE_STUDY ->
          confirm(
              command, Text.of("study.delete.title"), Text.of("study.delete.text"), study::delete);
      case SET_UP ->
          showOther.accept(new PositionEditor<>(context, study.board().state(), comeBack));
      case TRY_FROM_HERE ->
          new NewGames<>(context).play(tree.tableAt(node), context.session().seating().players());
      case PLAY_POSITION -> new NewGames<>(context).play(tree.tableAt(node));
      default -> handle(command);
    }
  }

  @Override
  public void handle(Command command) {
    PositionBoard<S> board = study.board();
    if (command instanceof Command.GoTo goTo) {
      tree.node(goTo.move()).ifPresent(study::goTo);
    } else if (command instanceof Command.PlayLine line) {
      board.explaining(() -> study.playLine(line.move()));
    } else if (command instanceof Command.Comment comment) {
      board.dropReply();
      board.explaining(() -> study.comment(comment.move(), comment.text()));
    } else {
      board.enter(command, move -> study.play(move, !(command instanceof Command.Play)));
    }
  }

  @Override
  public StudyContent content() {
    return views.content();
  }

  @Override
  public void stop() {
    study.stopEngine();
    study.board().stop();
  }

  private void addSteps(List<Action> actions) {
    Node<S> node = study.node();
    boolean begun = node.parent != null;
    actions.add(
        Action.of(ActionId.FIRST_MOVE, "play.firstMove", Group.STEPS)
            .enabledIf(begun)
            .withKeys("Home"));
    actions.add(
        Action.of(ActionId.PREVIOUS_MOVE, "play.previousMove", Group.STEPS)
            .enabledIf(begun)
            .withKeys("Left"));
    actions.add(
        Action.of(ActionId.NEXT_MOVE, "play.nextMove", Group.STEPS)
            .enabledIf(next(node).isPresent())
            .withKeys("Right"));
    actions.add(
        Action.of(ActionId.LAST_MOVE, "play.lastMove", Group.STEPS)
            .enabledIf(tree.continuation(node).filter(Node::isLegal).isPresent())
            .withKeys("End"));
    actions.add(
        Action.of(ActionId.PREVIOUS_LINE, "study.previousLine", Group.KEYS)
            .enabledIf(sibling(-1).isPresent())
            .withKeys("Up"));
    actions.add(
        Action.of(ActionId.NEXT_LINE, "study.nextLine", Group.KEYS)
            .enabledIf(sibling(1).isPresent())
            .withKeys("Down"));
  }

  private void addEditing(List<Action> actions) {
    Node<S> node = study.node();
    actions.add(
        Action.of(ActionId.COMMENT, "study.comment", Group.STEPS)
            .enabledIf(study.takesNotes())
            .withKeys("C"));
    actions.add(
        Action.of(ActionId.PROMOTE, "study.promote", Group.STEPS)
            .enabledIf(tree.promotable(node).isPresent())
            .withKeys("P"));
    actions.add(
        Action.of(ActionId.DELETE_LINE, "study.deleteLine", Group.STEPS)
            .enabledIf(!tree.isRecorded(node))
            .withKeys("Delete"));
    for (String mark : MoveMarks.USUAL) {
      actions.add(
          Action.of(
                  ActionId.MARK_MOVE,
                  Text.of("study.mark." + MoveMarks.USUAL.indexOf(mark)),
                  Group.MENU)
              .withArgument(mark)
              .inSubmenu(Text.of("study.mark"))
              .checkedIf(MoveMarks.has(node.marks, mark))
              .enabledIf(node.parent != null && study.takesNotes()));
    }
  }

  private void addReview(List<Action> actions) {
    Review<S> review = study.review();
    better()
        .ifPresent(
            move ->
                actions.add(
                    Action.of(
                        ActionId.PLAY_BETTER,
                        Text.of(
                            "verdict.better", tree.game().referee().write(study.before(), move)),
                        Group.PANEL)));
    if (!review.faults().isEmpty()) {
      actions.add(Action.of(ActionId.NEXT_MISTAKE, "play.nextMistake", Group.REVIEW).withKeys("M"));
    }
    if (!review.isComplete()) {
      actions.add(
          Action.of(
              ActionId.JUDGE,
              review.isJudging() ? "play.stopJudging" : "play.judge",
              Group.REVIEW));
    }
    if (!review.isJudging() && !mistakes().isEmpty()) {
      actions.add(Action.of(ActionId.LEARN, "study.learn", Group.REVIEW));
    }
  }

  private void addWaysOn(List<Action> actions) {
    if (!context.isAlone()) {
      return;
    }
    Seating seating = context.session().seating();
    boolean open = study.board().hasMoves();
    boolean withComputer = seating.personSeats().size() < seating.players().size();
    if (tree.recorded() > 0) {
      actions.add(
          Action.of(ActionId.TRY_FROM_HERE, "play.tryFromHere", Group.MENU).enabledIf(open));
    }
    if (!context.isInRoom()
        && (tree.recorded() == 0 || !(withComputer || context.session().isSolo()))) {
      actions.add(
          Action.of(
                  ActionId.PLAY_POSITION,
                  new NewGames<>(context).playLabel(),
                  tree.recorded() == 0 ? Group.TOOLS : Group.MENU)
              .enabledIf(open));
    }
    if (!context.isInRoom() && context.game().notation().isPresent()) {
      actions.add(Action.of(ActionId.SET_UP, "study.setUp", Group.MENU));
    }
  }

  private Optional<Node<S>> next(Node<S> node) {
    return node.children.stream().filter(Node::isLegal).findFirst();
  }

  private Node<S> endOfLine() {
    Node<S> end = study.node();
    while (tree.continuation(end).filter(Node::isLegal).isPresent()) {
      end = end.children.get(0);
    }
    return end;
  }

  /** Returns a neighbouring alternative to the move on show, or else to its variation. */
  private Optional<Node<S>> sibling(int step) {
    Node<S> node = study.node();
    Node<S> fork = node.previous().children.size() > 1 ? node : tree.variationOf(node).orElse(node);
    List<Node<S>> siblings = fork.previous().children.stream().filter(Node::isLegal).toList();
    int index = siblings.indexOf(fork) + step;
    return fork.parent != null && index >= 0 && index < siblings.size()
        ? Optional.of(siblings.get(index))
        : Optional.empty();
  }

  /** After the last, it goes round to the first. */
  private Optional<Node<S>> nextMistake() {
    NavigableSet<Integer> faults = study.review().faults();
    return tree.node(
        Objects.requireNonNullElseGet(faults.higher(study.lastRecorded()), faults::first));
  }

  private Optional<Move> better() {
    return study.review().on(study.node().id).flatMap(Judgement::better);
  }

  private void playBetter() {
    Move move = better().orElseThrow();
    study.goTo(study.node().previous());
    study.play(move, false);
  }

  /** Returns the player's own mistakes for which the review knows a better move. */
  private List<Supplier<Problem<S>>> mistakes() {
    Review<S> review = study.review();
    return review.faults().stream()
        .filter(move -> context.seats().isEmpty() || context.seats().contains(review.seatOf(move)))
        .filter(move -> review.on(move).flatMap(Judgement::better).isPresent())
        .<Supplier<Problem<S>>>map(
            move ->
                () ->
                    Problem.ofMistake(
                        tree, tree.node(move).orElseThrow(), review.on(move).orElseThrow()))
        .toList();
  }

  private Text commentTitle() {
    Node<S> node = study.node();
    return node.parent == null
        ? Text.of("study.commentOnStart")
        : Text.of("study.commentOn", node.number.before(node.text));
  }

  private void deleteLine(Command.Do command) {
    List<Node<S>> nodes = study.node().subtree();
    if (nodes.size() > MOST_DELETED_UNASKED
        || nodes.stream().anyMatch(one -> !(one.comment + one.introduction).isEmpty())) {
      confirm(
          command,
          Text.of("study.deleteLine.title"),
          Text.of("study.deleteLine.text", nodes.size()),
          study::deleteLine);
    } else {
      study.deleteLine();
    }
  }

  private void confirm(Command.Do command, Text title, Text text, Runnable work) {
    if (command.argument().equals(Command.Do.CONFIRMED)) {
      work.run();
    } else {
      Action choice =
          Action.of(command.id(), "study.confirmDelete", Group.PANEL)
              .withArgument(Command.Do.CONFIRMED);
      context.tell(new Event.Ask(title, text, List.of(choice), Text.of("study.keep")));
    }
  }
}
