package org.gridhall.app.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * A try at a problem. The computer defends, by the known solution for as long as that is followed.
 * A win or a draw is given up for lost only on a proof.
 */
final class ProblemAttempt<S> {
  /** A proven draw counts as held after so many of the solver's moves. */
  static final int MOVES_TO_HOLD = 6;

  private static final Duration THINKING_TIME = Duration.ofMillis(1200);
  private static final Duration PACE = Duration.ofMillis(500);

  /** Where it stands. */
  enum Stage {
    TRYING,
    WAITING,
    WRONG,
    SOLVED,
    /** The solver has asked for the answer. */
    SHOWN
  }

  private record Defence(Move move, Optional<Solution.Outcome> outcome) {}

  private final Problem<S> problem;
  private final Table<S> table;
  private final int start;
  private final PositionBoard<S> board;
  private final Scheduler scheduler;
  private final Coach<S> coach;
  private final Consumer<Stage> ended;
  private final List<Scheduler.Job> jobs = new ArrayList<>();
  private Stage stage = Stage.TRYING;
  private Text remark = Text.EMPTY;

  /** Takes what is told when a try turns out to be wrong, or to solve it. */
  ProblemAttempt(
      Problem<S> problem, PositionBoard<S> board, Scheduler scheduler, Consumer<Stage> ended) {
    this.problem = problem;
    this.table = problem.table();
    this.start = table.played().size();
    this.board = board;
    this.scheduler = scheduler;
    this.coach = new Coach<>(table.game());
    this.ended = ended;
    goBackTo(start);
  }

  Problem<S> problem() {
    return problem;
  }

  Stage stage() {
    return stage;
  }

  /** Returns what there is to say of the last try. */
  Text remark() {
    return remark;
  }

  boolean hasTried() {
    return lastTry() >= start;
  }

  /** Plays a legal move of the solver's. */
  void play(Move move) {
    commit(move, true);
    remark = Text.EMPTY;
    boolean singleMove =
        problem.goal() == Problem.Goal.BEST_MOVE || problem.goal() == Problem.Goal.GOOD_MOVE;
    if (followsTheSolution()) {
      remark = Text.of("study.right");
      proceed();
    } else if (move.equals(problem.mistake())) {
      end(Stage.WRONG, Text.of("study.sameAsTheGame"));
    } else if (singleMove) {
      judge();
    } else {
      proceed();
    }
  }

  void takeBack() {
    goBackTo(lastTry());
  }

  void restart() {
    goBackTo(start);
  }

  /** Plays the solution's first move. */
  void showAnswer() {
    restart();
    commit(problem.solution().get(0), false);
    stage = Stage.SHOWN;
    remark = problem.explanation();
  }

  void close() {
    stopWork();
    scheduler.dispose(coach::close);
  }

  private void goBackTo(int moves) {
    stopWork();
    table.goTo(moves);
    board.show(table.state(), Optional.empty(), false);
    remark = Text.EMPTY;
    proceed();
  }

  private void proceed() {
    Status status = table.status();
    if (hasTried() && followsTheSolution() && knownMove().isEmpty()) {
      end(
          Stage.SOLVED,
          Text.of(problem.mistake() == null ? "study.wholeSolution" : "study.theBetterMove"));
    } else if (status.isOver()) {
      boolean met =
          status.winner().equals(OptionalInt.of(problem.seat()))
              || (status.winner().isEmpty() && problem.goal() != Problem.Goal.WIN);
      end(met ? Stage.SOLVED : Stage.WRONG, Text.of(status.reasonPhrase()));
    } else if (table.mustPass()) {
      commit(Move.PASS, false);
      proceed();
    } else if (status.toMove().equals(OptionalInt.of(problem.seat()))) {
      stage = Stage.TRYING;
    } else {
      stage = Stage.WAITING;
      jobs.add(scheduler.after(PACE, this::defend));
    }
  }

  private void defend() {
    Optional<Move> known = knownMove();
    if (known.isPresent()) {
      commit(known.get(), false);
      proceed();
    } else {
      S visible = table.visible();
      jobs.add(scheduler.run(cancelled -> defence(visible, cancelled), this::answer, this::fail));
    }
  }

  private Defence defence(S visible, BooleanSupplier cancelled) {
    Optional<Solution> solved =
        coach.solve(visible, Coach.budget(THINKING_TIME).cancelledBy(cancelled));
    Move move =
        solved
            .flatMap(found -> found.line().stream().findFirst())
            .orElseGet(
                () -> coach.choose(visible, Coach.budget(Coach.HINT_TIME).cancelledBy(cancelled)));
    return new Defence(move, solved.flatMap(Solution::outcome));
  }

  private void answer(Defence defence) {
    commit(defence.move(), false);
    String reply = table.played().get(table.played().size() - 1).text();
    Solution.Outcome outcome = defence.outcome().filter(proven -> hasTried()).orElse(null);
    boolean drawn = outcome == Solution.Outcome.DRAW;
    if (outcome == Solution.Outcome.WIN || (drawn && problem.goal() == Problem.Goal.WIN)) {
      end(Stage.WRONG, Text.of(drawn ? "study.refutedByDraw" : "study.refuted", reply));
    } else if (drawn && tries() >= MOVES_TO_HOLD) {
      end(Stage.SOLVED, Text.of("study.drawHeld"));
    } else {
      remark =
          !hasTried()
              ? Text.EMPTY
              : Text.of(
                  outcome == null
                      ? "study.notRefuted"
                      : drawn ? "study.stillDrawn" : "study.stillWon");
      proceed();
    }
  }

  private void judge() {
    stage = Stage.WAITING;
    PlayedMove<S> played = table.playedLine().at(table.played().size() - 1);
    jobs.add(
        scheduler.run(
            cancelled -> coach.judge(played, Coach.budget(THINKING_TIME).cancelledBy(cancelled)),
            judged -> {
              Judgement.Verdict verdict = judged.map(Judgement::verdict).orElse(null);
              if (verdict == Judgement.Verdict.BEST
                  || (problem.goal() == Problem.Goal.GOOD_MOVE
                      && judged.filter(found -> !Review.isFault(found)).isPresent())) {
                end(Stage.SOLVED, Text.of(judged.orElseThrow().phrase()));
              } else {
                end(
                    Stage.WRONG,
                    Text.of(verdict == null ? "study.notTheSolution" : "study.betterExists"));
              }
            },
            this::fail));
  }

  private boolean followsTheSolution() {
    List<Move> tried =
        table.played().subList(start, table.played().size()).stream()
            .map(RecordedMove::move)
            .toList();
    return tried.size() <= problem.solution().size()
        && problem.solution().subList(0, tried.size()).equals(tried);
  }

  private Optional<Move> knownMove() {
    return problem.solution().stream()
        .skip((long) table.played().size() - start)
        .findFirst()
        .filter(next -> followsTheSolution());
  }

  private int lastTry() {
    return table.lastChoice(List.of(problem.seat()));
  }

  private long tries() {
    return table.played().stream()
        .skip(start)
        .filter(move -> move.seat() == problem.seat())
        .count();
  }

  private void commit(Move move, boolean own) {
    table.play(move);
    board.show(table.state(), Optional.of(table.played().get(table.played().size() - 1)), own);
  }

  private void end(Stage last, Text why) {
    stage = last;
    remark = why;
    ended.accept(last);
  }

  /** The try can be taken back, and made again. */
  private void fail(Throwable cause) {
    remark = Faults.explain(cause);
  }

  private void stopWork() {
    jobs.forEach(Scheduler.Job::cancel);
    jobs.clear();
  }
}
