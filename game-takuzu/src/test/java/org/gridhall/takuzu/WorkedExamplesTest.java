package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.takuzu.Puzzles.GAME;
import static org.gridhall.takuzu.Puzzles.play;
import static org.gridhall.takuzu.Puzzles.read;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.takuzu.solver.Explainer;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pictures under "Where to look" on the rules page. */
class WorkedExamplesTest {
  private record Example(String position, List<Move> moves, List<Cell> marks, String caption) {}

  private static final Pattern PICTURE =
      Pattern.compile("position: (.*)\\Rmoves: (.*)\\Rmarks: (.*)\\Rcaption: (.*)");

  @ParameterizedTest
  @CsvSource({
    "A pair, A third",
    "A gap, between",
    "A colour used up, already has",
    "No twins, a twin of",
    "No room, the rest would be",
    "So d4, Suppose"
  })
  void eachDeductionIsTrueAndOfTheKindThatItsCaptionNames(String caption, String kind) {
    Example example = example(caption);
    Puzzle start = read(example.position());
    Puzzle end = start;
    for (Move move : example.moves()) {
      assertThat(checkedReason(start, move)).contains(kind);
      end = play(end, move);
    }
    String pattern = end.board().text();
    assertThat(new BruteForce(start.width()).solutions(example.position()))
        .isNotEmpty()
        .allMatch(solution -> solution.matches(pattern));
    assertThat(example.moves()).map(Move::cell).isEqualTo(example.marks());
  }

  @Test
  void theSuppositionLeadsStepByStepToTheMarkedMistake() {
    Example example = example("Suppose");
    Puzzle board = play(read(example.position()), example.moves().get(0));
    for (Move move : example.moves().subList(1, example.moves().size())) {
      Step step =
          new Explainer(board.grid())
              .withinOneLine(new Placement(move.cell(), play(board, move).at(move.cell()).colour()))
              .orElseThrow();
      ReasonChecker.check(
          board.board().text(), Hint.of(move, step.reason()).restingOn(step.evidence()));
      board = play(board, move);
    }
    assertThat(Puzzles.RULES.mistakes(board).get(0).cells()).isEqualTo(example.marks());
  }

  @Test
  void noExampleGoesUnchecked() {
    assertThat(section().split("```board", -1)).hasSize(1 + 7);
  }

  private static String checkedReason(Puzzle board, Move move) {
    Step step = new Explainer(board.grid()).easiest(move.cells()).orElseThrow();
    ReasonChecker.check(
        board.board().text(), Hint.of(move, step.reason()).restingOn(step.evidence()));
    return step.reason().toString();
  }

  private static Example example(String caption) {
    return PICTURE
        .matcher(section())
        .results()
        .map(
            block ->
                new Example(
                    block.group(1),
                    words(block.group(2)).map(Move::parse).toList(),
                    words(block.group(3)).map(Cell::parse).toList(),
                    block.group(4)))
        .filter(example -> example.caption().startsWith(caption))
        .findFirst()
        .orElseThrow();
  }

  private static String section() {
    String page = GAME.about().rulesPage();
    return page.substring(page.indexOf("## Where to look"));
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split(" ", -1));
  }
}
