package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.gridhall.othello.Budgets.ample;
import static org.gridhall.othello.Budgets.looks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridhall.core.Advisor;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Rules;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds hints and verdicts to a plain search through the rules. */
class HintAndReviewTest {
  private static final int KINDS_OF_CLAIM = 15;
  private static final Pattern MARGIN = Pattern.compile("(wins by|the loss to) (\\w+) disc");

  private final Othello game = new Othello();
  private final Rules<Position> rules = game.rules();
  private final Advisor<Position> advisor = game.advisor();
  private final Dice dice = Dice.seeded(8);

  @Test
  void endingsGetTrueHintsAndVerdicts() {
    checkEndings(30, 6);
  }

  @Test
  @Tag("long")
  void aThousandEndingsGetTrueHintsAndVerdicts() {
    checkEndings(1000, 8);
  }

  @Test
  void whatAHintSaysOfTheBoardIsTrue() {
    checkClaims(2);
  }

  @Test
  @Tag("long")
  void everyKindOfClaimIsTrueInOverAThousandPositions() {
    assertThat(checkClaims(30)).hasSize(KINDS_OF_CLAIM);
  }

  @Test
  void aMarginThatCountsEmptySquaresSaysSo() {
    Position position = Scenario.given(game, "XO--/----/----/XO-- X").state();

    assertThat(advisor.hint(position, ample()).orElseThrow().text())
        .contains(
            "wins by 16 discs whatever White does", "Squares left empty count for the winner.");
  }

  @Test
  void aReviewFindsACornerThrownAwayInAWellPlayedGame() {
    throwAwayACorner(8, Verdict.BLUNDER);
  }

  @Test
  @Tag("long")
  void aReviewFindsACornerThrownAwayOnAnotherSize() {
    throwAwayACorner(6, Verdict.MISTAKE);
  }

  private void throwAwayACorner(int side, Verdict atLeast) {
    Scenario<Position> start = Scenario.dealt(game, "width=%s height=%s".formatted(side, side), 0);
    List<Move> moves = new ArrayList<>();
    Position position = start.state();
    while (moves.size() < 8 || giftOfACorner(position).isEmpty()) {
      moves.add(advisor.hint(position, looks(3000)).flatMap(Hint::move).orElseThrow());
      position = rules.play(position, moves.get(moves.size() - 1));
    }
    moves.add(giftOfACorner(position).orElseThrow());

    List<Judgement> review = review(start, moves, 5000);

    Judgement last = review.get(moves.size() - 1);
    assertThat(review.subList(0, moves.size() - 1))
        .map(Judgement::verdict)
        .isSubsetOf(Verdict.BEST, Verdict.GOOD);
    assertThat(last.verdict()).as("%s", review).isGreaterThanOrEqualTo(atLeast);
    assertThat(last.text()).contains("take the corner");
    assertThat(last.better().orElseThrow()).isIn(rules.moves(position));
    assertThat(last.standing().orElseThrow()).isLessThan(0.4);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8, 100})
  void withNoTimeAReviewBlamesNobody(int side) {
    Scenario<Position> start = Scenario.dealt(game, "width=%s height=%s".formatted(side, side), 0);

    Judgement judgement =
        advisor.judge(start.playedMoves(start.moves().get(0)).get(0), looks(0)).orElseThrow();

    assertThat(judgement.verdict()).isIn(Verdict.BEST, Verdict.GOOD);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8})
  void theGraphMovesOnlyAgainstThePlayerWhoErred(int side) {
    Scenario<Position> start = Scenario.dealt(game, "width=%s height=%s".formatted(side, side), 0);
    List<Move> moves = new ArrayList<>();
    for (Position now = start.state(); !rules.status(now).isOver(); ) {
      moves.add(advisor.choose(now, ample().withLevel(Level.MEDIUM)).orElseThrow());
      now = rules.play(now, moves.get(moves.size() - 1));
    }

    List<Judgement> review = review(start, moves, 40);

    assertThat(review).map(Judgement::verdict).contains(Verdict.BEST, Verdict.MISTAKE);
    for (int i = 1; i < review.size(); i++) {
      double before = 1 - review.get(i - 1).standing().orElseThrow();
      double gain = review.get(i).standing().orElseThrow() - before;
      // A lead counts for a little more with each square that is filled.
      assertThat(review.get(i).verdict() == Verdict.BEST ? Math.abs(gain) : gain)
          .as("move %s", i + 1)
          .isLessThan(0.1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8})
  void anAnalysisThatIsCutShortHasEveryMoveWithALegalLineAndClaimsNothing(int side) {
    Position start = Position.start(side, side);

    List<MoveValue> values = Analyses.last(advisor, start, looks(2000));

    assertThat(values).map(MoveValue::move).containsExactlyInAnyOrderElementsOf(rules.moves(start));
    for (MoveValue value : values) {
      assertThat(value.outcome()).isEmpty();
      assertThat(value.line()).hasSizeGreaterThan(1);
      PlainPlay.replay(start, value.line());
    }
  }

  @Test
  void aPassHasTheValueOfWhatFollows() {
    Position position = Scenario.given(game, "XO--/----/----/XO-- O").state();

    assertThat(Analyses.last(advisor, position, ample()))
        .map(MoveValue::move, MoveValue::value, MoveValue::isExact)
        .containsExactly(tuple(Move.PASS, -16.0, true));
  }

  private List<Judgement> review(Scenario<Position> start, List<Move> moves, int looksAMove) {
    List<PlayedMove<Position>> played =
        start.playedMoves(moves.stream().map(Move::toString).collect(Collectors.joining(" ")));
    List<Judgement> review = new ArrayList<>();
    assertThat(advisor.reviewsBackward()).isTrue();
    for (int i = played.size() - 1; i >= 0; i--) {
      review.add(0, advisor.judge(played.get(i), looks(looksAMove)).orElseThrow());
    }
    return review;
  }

  private Optional<Move> giftOfACorner(Position position) {
    return rules.moves(position).stream()
        .filter(move -> new MoveFeatures(position, move.cell()).cornerOffered().isPresent())
        .findFirst();
  }

  private Set<String> checkClaims(int games) {
    Set<String> kinds = new HashSet<>();
    for (int count = 0; count < games; count++) {
      for (Position position : randomGame(count)) {
        kinds.addAll(HintChecker.check(position, advisor.hint(position, looks(60)).orElseThrow()));
      }
    }
    return kinds;
  }

  private void checkEndings(int count, int mostEmpties) {
    int checked = 0;
    for (int number = 0; checked < count; number++) {
      for (Position position : randomGame(number)) {
        int empties = position.count(Disc.NONE);
        if (empties <= mostEmpties && empties > 2 && rules.moves(position).size() > 1) {
          Map<Move, Integer> margins = new HashMap<>();
          for (Move move : rules.moves(position)) {
            margins.put(move, -PlainPlay.margin(rules.play(position, move), -1000, 1000));
          }
          checkHint(position, margins);
          checkVerdict(position, margins);
          checkAnalysis(position, margins);
          checked++;
        }
      }
    }
  }

  private void checkHint(Position position, Map<Move, Integer> margins) {
    Hint hint = advisor.hint(position, ample()).orElseThrow();
    int best = Collections.max(margins.values());
    Matcher said = MARGIN.matcher(hint.text());
    assertThat(hint.isCertain()).isTrue();
    assertThat(margins)
        .as("%s in %s", hint, position)
        .containsEntry(hint.move().orElseThrow(), best);
    assertThat(said.find() ? HintChecker.number(said.group(2)) : 0).isEqualTo(Math.abs(best));
    assertThat(hint.text())
        .contains(best == 0 ? "draws" : best > 0 ? "wins by" : "Every move loses");
    HintChecker.check(position, hint);
  }

  private void checkVerdict(Position position, Map<Move, Integer> margins) {
    Move move = dice.pick(rules.moves(position));
    Scenario<Position> here = Scenario.given(game, game.notation().orElseThrow().write(position));
    Judgement judgement =
        advisor.judge(here.playedMoves(move.toString()).get(0), ample()).orElseThrow();
    int best = Collections.max(margins.values());
    int played = margins.getOrDefault(move, 0);
    assertThat(Math.signum(judgement.standing().orElseThrow() - 0.5))
        .isEqualTo(Math.signum(played));
    assertThat(judgement.text())
        .containsPattern(played == 0 ? "now draws" : "now \\w+ by " + Math.abs(played) + "\\b");
    assertThat(judgement.verdict() == Verdict.BEST).isEqualTo(played == best);
    assertThat(judgement.verdict() == Verdict.BLUNDER)
        .isEqualTo(Integer.signum(played) < Integer.signum(best));
    assertThat(margins).containsEntry(judgement.better().orElse(move), best);
  }

  private void checkAnalysis(Position position, Map<Move, Integer> margins) {
    List<MoveValue> values = Analyses.last(advisor, position, ample());
    assertThat(values).hasSameSizeAs(margins.keySet()).allMatch(MoveValue::isExact);
    assertThat(values).map(value -> -value.value()).isSorted();
    for (MoveValue value : values) {
      Position end = PlainPlay.replay(position, value.line());
      assertThat(rules.status(end).isOver()).isTrue();
      assertThat(end.mover() == position.mover() ? end.margin() : -end.margin())
          .isEqualTo(margins.get(value.move()))
          .isEqualTo((int) value.value());
    }
  }

  /** Every other game is on 8 by 8, which has a search of its own. */
  private List<Position> randomGame(int number) {
    Position position =
        number % 2 == 0 ? Position.START : Position.start(4 + dice.nextInt(6), 4 + dice.nextInt(4));
    List<Position> positions = new ArrayList<>();
    while (!rules.status(position).isOver()) {
      positions.add(position);
      position = rules.play(position, dice.pick(rules.moves(position)));
    }
    return positions;
  }
}
