package org.gridhall.engine.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Checks that a game's own advisor comes back when its budget is spent, with legal moves. */
final class AdvisorCheck {
  private static final Duration TIME = Duration.ofMillis(20);

  private static final Duration FOLLOWING_TIME = Duration.ofMillis(300);

  private AdvisorCheck() {}

  /** Asks at the start, in the middle and at the last move of a game, and reviews its first. */
  static <S> void verify(Playout<S> playout) {
    List<GamePosition<S>> turns =
        playout.turns().stream()
            .filter(turn -> turn.move() != null)
            .map(Playout.Turn::position)
            .toList();
    try (Advisor<S> advisor = playout.first().game().advisor()) {
      for (int half = 0; half <= 2 && !turns.isEmpty(); half++) {
        GamePosition<S> position = turns.get(half * (turns.size() - 1) / 2);
        position.verify(() -> ask(advisor, position));
        if (position.seats() == 1) {
          followHints(advisor, position);
        }
      }
    }
    if (!turns.isEmpty()) {
      GamePosition<S> first = turns.get(0);
      Move move =
          playout.turns().stream()
              .map(Playout.Turn::move)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow();
      Violation.runAt(first.playing(move), () -> review(first, move));
    }
  }

  private static <S> void review(GamePosition<S> first, Move move) {
    Table<S> table = new Table<>(first.start());
    table.play(move);
    try (Advisor<S> advisor = first.game().advisor()) {
      Optional<Judgement> judgement = advisor.judge(table.playedLine().at(0), Budget.of(TIME));
      requireLegal(judgement.flatMap(Judgement::better), "check.illegalBetter", first);
      judgement.ifPresent(
          given ->
              Violation.requireOnBoard(
                  first.board(), given.cells(), Text.of("check.ownerJudgement")));
      judgement.map(Judgement::phrase).ifPresent(PhraseCheck::verify);
    }
  }

  private static <S> void ask(Advisor<S> advisor, GamePosition<S> position) {
    requireLegal(
        advisor.choose(position.visible(), Budget.of(TIME)), "check.illegalChoice", position);
    Optional<Hint> hint = advisor.hint(position.visible(), Budget.of(TIME));
    requireLegal(hint.flatMap(Hint::move), "check.illegalHint", position);
    hint.ifPresent(
        given ->
            Violation.requireOnBoard(position.board(), given.cells(), Text.of("check.ownerHint")));
    hint.map(Hint::phrase).ifPresent(PhraseCheck::verify);

    Optional<Solution> solution = advisor.solve(position.visible(), Budget.of(TIME));
    requireLegal(
        solution.flatMap(found -> found.line().stream().findFirst()),
        "check.illegalSolution",
        position);
    solution.map(Solution::note).ifPresent(PhraseCheck::verify);

    List<MoveValue> valued = Collections.synchronizedList(new ArrayList<>());
    advisor.analyse(position.visible(), Budget.of(TIME), valued::addAll);
    valued.stream()
        .map(MoveValue::move)
        .distinct()
        .forEach(move -> requireLegal(Optional.of(move), "check.illegalValue", position));
    valued.stream()
        .flatMap(value -> value.label().stream())
        .distinct()
        .forEach(PhraseCheck::verify);

    Map<Cell, Double> chances = advisor.chances(position.visible(), Budget.of(TIME));
    Violation.requireOnBoard(
        position.board(), List.copyOf(chances.keySet()), Text.of("check.ownerChance"));
    chances.forEach(
        (cell, chance) ->
            Violation.require(chance >= 0 && chance <= 1, "check.chanceRange", cell, chance));
  }

  private static <S> void followHints(Advisor<S> advisor, GamePosition<S> from) {
    Budget budget = Budget.of(FOLLOWING_TIME);
    Set<S> seen = new HashSet<>();
    Optional<GamePosition<S>> next = Optional.of(from);
    while (next.isPresent() && !budget.isSpent()) {
      GamePosition<S> position = next.get();
      next =
          Violation.at(
              position.location(),
              () -> {
                Violation.require(seen.add(position.state()), "check.hintsCircle");
                Optional<Hint> hint =
                    position.status().isOver()
                        ? Optional.empty()
                        : advisor.hint(position.visible(), Budget.of(TIME));
                hint.map(Hint::phrase).ifPresent(PhraseCheck::verify);
                Optional<Move> move = hint.flatMap(Hint::move);
                requireLegal(move, "check.illegalHint", position);
                return move.map(position::after);
              });
    }
  }

  private static <S> void requireLegal(
      Optional<Move> advised, String key, GamePosition<S> position) {
    advised.ifPresent(
        move ->
            Violation.require(
                new Referee<>(position.game()).isLegal(position.state(), move), key, move));
  }
}
