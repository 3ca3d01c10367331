package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormatsTest {
  private static final String CELLS = "-".repeat(27) + "OX------XO" + "-".repeat(27);

  private final FileFormat transcripts = new TranscriptFormat();
  private final FileFormat positions = new PositionListFormat();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5d6c3d3c4",
        "Black: Ann\nMoves: f5d6c3d3c4",
        "F5 d6, C3 d3, C4 6-3",
        "1. f5 d6\n2. c3 d3\n3. c4",
        "Round 1\n--------\n# f5\nf5d6\n\nc3d3c4\n",
        "f5\nd6\nc3\nd3\nc4"
      })
  void oneGameIsReadHoweverItIsLaidOut(String text) {
    assertThat(transcripts.recognises(text)).isTrue();
    assertThat(games(text)).containsExactly("f5 d6 c3 d3 c4");
  }

  @Test
  void passesHaveFourSpellings() {
    assertThat(games("f5PAd6ps--pass")).containsExactly("f5 pass d6 pass pass pass");
  }

  @Test
  void aLineThatCannotGoOnBeginsAGame() {
    assertThat(games("f5d6\nf5f6\nf5f4")).containsExactly("f5 d6", "f5 f6", "f5 f4");
  }

  @Test
  void linesThatCouldBeOneGameOrTwoAreRefused() {
    assertThat(games("f5d6c3\nd3")).singleElement().asString().contains("one game or 2");
    assertThat(games("f5d6c3\n\nd3")).containsExactly("f5 d6 c3", "d3");
  }

  @Test
  void aWrongLineDoesNotCutItsGameShort() {
    assertThat(games("f5d6\na1d3")).containsExactly("f5 d6 a1 d3");
    assertThat(games("f5d6\nc3d?c4")).singleElement().asString().contains("'d?c4'");
  }

  @Test
  void onlyAGameFromTheUsualStartIsWritten() {
    Transcript game = transcripts.read("F5 pass D6").get(0);
    assertThat(transcripts.write(game)).isEqualTo("f5d6\n");
    assertThatThrownBy(() -> transcripts.write(Transcript.from("----/-OX-/-XO-/---- X")))
        .hasMessageContaining("usual start");
  }

  @Test
  void aPositionHas64CellsAndASideToMove() {
    List<Transcript> read =
        positions.read("% Notes\n" + CELLS + " x; F5:+0;\n" + CELLS + "\n-" + CELLS + " O");
    assertThat(read.get(0).position()).contains(OthelloNotation.START_TEXT);
    assertThat(read.get(1).refusal().orElseThrow()).contains("side to move");
    assertThat(read.get(2).refusal().orElseThrow()).contains("65 cells");
  }

  @Test
  void positionTextsAreLeftToTheHost() {
    String wide = new OthelloNotation().write(Position.start(64, 4)).replace('-', 'X');
    assertThat(new OthelloNotation().formats())
        .noneMatch(format -> format.recognises(wide))
        .noneMatch(format -> format.recognises(OthelloNotation.START_TEXT));
  }

  @Test
  void wordsBeforeOrAfterATranscriptAreItsTitle() {
    List<Transcript> read =
        transcripts.read("2\nf5f4   Parallel Opening\nTiger: f5d6c3d3c4\nRound two\n\nd3c5");
    assertThat(read)
        .extracting(game -> game.title() + " " + game.moves().size())
        .containsExactly("Parallel Opening 2", "Tiger 5", "Round two 2");
    assertThat(games("f5d6 then c3").get(0)).contains("does not begin with a move");
  }

  @ParameterizedTest
  @ValueSource(strings = {" X F5D6", " X; f5d6", ";X;f5 d6", " X f5d6; a note"})
  void movesMayFollowAPosition(String rest) {
    assertThat(positions.read(CELLS + rest).get(0).moves()).containsExactly("f5", "d6");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1",
        "8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *"
      })
  void aSetUpIsReadAsOtherProgramsWriteIt(String setUp) {
    assertThat(new PgnFormat().read("[FEN \"" + setUp + "\"]").get(0).position())
        .contains(OthelloNotation.START_TEXT);
    assertThat(new GgfFormat().read("BO[" + setUp + "]").get(0).position())
        .contains(OthelloNotation.START_TEXT);
  }

  @ParameterizedTest
  @CsvSource({"1-0, 0", "0-1, 1", "1/2-1/2, -1", "½-½, -1", "33-31, 0", "32-32, -1", "0-64, 1"})
  void everyResultMarkEndsAGameInPgn(String result, int winner) {
    Transcript game = new PgnFormat().read("1. f5 {first} d6 " + result).get(0);
    assertThat(game.moves()).containsExactly("f5", "d6");
    assertThat(game.status().orElseThrow().winner().orElse(-1)).isEqualTo(winner);
  }

  @Test
  void ggfKeepsItsPropertiesAndEachMovesFigures() {
    String text =
        "(;GM[Othello]PC[Club]PB[Ann]PW[Bob]RB[1800.5]TY[8]RE[-64.00:r]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[f5/1.5/0.2]W[d6//3]B[c3];)\n";
    Transcript game = new GgfFormat().read("1 " + text).get(0);
    assertThat(game.tags()).containsEntry("Result", "0-1").containsEntry("Site", "Club");
    assertThat(new GgfFormat().write(game)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(;GM[Amazons];) | not of Othello",
        "(;GM[Othello]TY[8a];) | anti-Othello",
        "(;GM[Othello]B[f5 | neither a property",
        "(;GM[Othello]B[55];) | like a move",
        "(;GM[Othello]BO[8 --- *];) | no square"
      })
  void aFaultInGgfRefusesItsOwnGameOnly(String text, String cause) {
    List<Transcript> read = new GgfFormat().read(text + "\n(;GM[Othello]B[F5];)");
    assertThat(read.get(0).refusal().orElseThrow()).contains(cause);
    assertThat(read.get(1).moves()).containsExactly("f5");
  }

  @Test
  void aWthorFileThatIsCutOffOrPromisesTooMuchIsRefused() {
    byte[] file = {20, 20, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0};
    assertThatThrownBy(() -> new WthorFormat().readBytes(file, name -> Optional.empty()))
        .hasMessageContaining("promises 2 games");
    file[6] = 2;
    assertThatThrownBy(() -> new WthorFormat().readBytes(file, name -> Optional.empty()))
        .hasMessageContaining("100000 games");
  }

  @Test
  void aLineThatFillsTheBoardIsAGameByItself() {
    assertThat(games("f5\n" + "a1".repeat(60) + "\nf5")).hasSize(3);
    assertThat(games("f5".repeat(6000))).containsExactly("The line has more moves than any game.");
  }

  private List<String> games(String text) {
    return transcripts.read(text).stream()
        .map(game -> game.refusal().orElse(String.join(" ", game.moves())))
        .toList();
  }
}
