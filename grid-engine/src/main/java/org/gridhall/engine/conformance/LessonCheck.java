package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Checks that each lesson starts, and that its guide copes with a player who strays. */
final class LessonCheck {
  private static final int MOST_MOVES = 30;

  /** One move in so many is random, even where the guide names one. */
  private static final int STRAY_EVERY = 5;

  private LessonCheck() {}

  static <S> void verify(Game<S> game) {
    List<Lesson<S>> lessons = game.lessons();
    Violation.requireDistinct(lessons.stream().map(Lesson::id).toList(), "Game.lessons");
    lessons.forEach(lesson -> play(game, lesson));
  }

  private static <S> void play(Game<S> game, Lesson<S> lesson) {
    long seed = StartSettings.seed(0);
    CheckLocation location =
        CheckLocation.of(() -> Text.of("check.note.lesson", lesson.id()))
            .noting("check.note.seed", seed);
    Table<S> table = Violation.at(location, () -> new Table<>(Start.of(game, lesson, seed)));
    Dice dice = Dice.seeded(seed);
    for (int played = 0; played < MOST_MOVES && table.played().size() == played; played++) {
      boolean strays = (played + 1) % STRAY_EVERY == 0;
      String moves =
          table.played().stream().map(RecordedMove::text).collect(Collectors.joining(" "));
      Violation.runAt(
          moves.isEmpty() ? location : location.noting("check.note.moves", moves),
          () -> {
            Optional<Move> guided = guidedMove(table, lesson).filter(move -> !strays);
            if (!table.moves().isEmpty()) {
              table.play(guided.orElseGet(() -> Playout.pick(table.moves(), dice)));
            }
          });
    }
  }

  private static <S> Optional<Move> guidedMove(Table<S> table, Lesson<S> lesson) {
    Hint hint = lesson.guide(table.visible());
    PhraseCheck.verify(hint.phrase());
    Violation.requireOnBoard(
        table.game().renderer().board(table.visible()), hint.cells(), Text.of("check.ownerHint"));
    hint.move()
        .ifPresent(
            move ->
                Violation.require(
                    table.referee().isLegal(table.state(), move), "check.illegalGuide", move));
    return hint.move();
  }
}
