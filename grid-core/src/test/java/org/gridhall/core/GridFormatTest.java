package org.gridhall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class GridFormatTest {
  private static final GridFormat ANY = GridFormat.of("Grids", "012.", g -> g.replace(' ', '.'));
  private static final GridFormat SQUARE = ANY.square();
  private static final String GRID = ".1.0/..0./.0../11.0";

  @Test
  void aRowWithOneBadFieldIsNoTitle() {
    for (String field : List.of("unknown", "NaN", "#N/A", "#DIV/0!")) {
      assertThat(read(ANY, field + ",0,0\n0,0,1\n0,1,0").get(0)).contains("Line 1 has '" + field);
      assertThat(read(ANY, "," + field + ",,0\n,,0,\n1,1,,0").get(0))
          .contains("Line 1 has '" + field);
    }
  }

  @Test
  void aMissingValueIsNoGrid() {
    GridFormat letters = GridFormat.of("Grids", "an012", grid -> grid);

    assertThat(read(letters, "n/a,1,2\n0,1,2"))
        .singleElement()
        .asString()
        .contains("Line 1 has 'n/a'");
  }

  @Test
  void aStrayBlankLineOrAProgramsWrappingIsPassedOver() {
    for (String text :
        List.of("0,1\n1,0\n \n1,1", "sep=;\n0;1\n1;0\n1;1", "```\n01\n10\n11\n```")) {
      assertThat(read(ANY, text)).as(text).containsExactly("01/10/11");
    }
  }

  @Test
  void separatorsPaddingAndHeadingsChangeNothing() {
    for (String text :
        List.of(
            ".1.0\n..0.\n.0..\n11.0",
            "\n# mine\n4\n. 1 . 0 \n. . 0 .\n\t. 0 . .\n1 1 . 0\n\n",
            "Monday\n4x4\n.1.0\n\n..0.\n\n.0..\n\n11.0",
            ".1.0\n..0.\n# half\n\n.0..\n11.0 # last",
            ",1,,0\n,,0,\n,0,,\n1,1,,0\n,,,",
            "Monday;;;\n\"\";\"1\";;0\n;;0;\n;0;;\n1.0;1;;0",
            "\t1\t\t0\n\t\t0\t\n\t0\t\t\n1\t1\t\t0",
            ",,,,,\n,.,1,.,0,\n,.,.,0,.,\n,.,0,.,.,\n,1,1,.,0,",
            " 1 0\n  0\n 0\n11 0\n",
            "|.|1|.|0|\n|---|---|---|---|\n|.|.|0|.|\n|.|0|.|.|\n|1|1|.|0|",
            "+--+--+\n|.1|.0|\n|..|0.|\n+--+--+\n|.0|..|\n|11|.0|\n+--+--+",
            "| |1| |0|\n| | |0| |\n| |0| | |\n|1|1| |0|",
            "   a b c d\n 1 . 1 . 0\n 2 . . 0 .\n 3 . 0 . .\n 4 1 1 . 0",
            ",A,B,C,D\n1,,1,,0\n2,,,0,\n3,,0,,\n4,1,1,,0",
            "0 1 2 3\n. 1 . 0\n. . 0 .\n. 0 . .\n1 1 . 0",
            "1 .1.0\n2 ..0.\n3 .0..\n4 11.0",
            "4: . 1 . 0\n3: . . 0 .\n2: . 0 . .\n1: 1 1 . 0")) {
      assertThat(read(SQUARE, text)).as(text).containsExactly(GRID);
    }
  }

  @Test
  void aBarAtTheEdgeIsAFrameOnlyIfEveryRowHasItOnBothSides() {
    assertThat(read(ANY, "1|0|\n|1|1\n|0|")).containsExactly("10./.11/.0.");
    assertThat(read(ANY, "1| |\n0|1|")).containsExactly("1../01.");
    assertThat(read(ANY, "|1| |\n|0|1|")).containsExactly("1./01");
    assertThat(read(ANY, "  |a|b|\n1 |1| |\n2 | |1|\n3 |0|0|")).containsExactly("1./.1/00");
    assertThat(read(SQUARE, "|1||0\n||0|\n|0||\n1|1||0")).containsExactly(GRID);
  }

  @Test
  void anEmptyRowWithinAGridIsKept() {
    assertThat(read(SQUARE, "1,,,0\n,,,\n,0,,\n,,,")).containsExactly("1..0/..../.0../....");
  }

  @Test
  void aSparseRowOfASpreadsheetIsNoSizeOrTitle() {
    assertThat(read(SQUARE, ",1,,0\n0,,,0\n,0,,\n1,1,,0")).containsExactly(".1.0/0..0/.0../11.0");
    assertThat(read(ANY, ",a,b,c\n1,0,,1\n2,,1,\n3,,,")).containsExactly("0.1/.1./...");
    assertThat(read(ANY, ",1,2,3\na,,,\nb,0,,1\nc,,1,")).containsExactly(".../0.1/.1.");
  }

  @Test
  void aBareSizeMayStandAboveLabelledRows() {
    assertThat(read(ANY, "4 2\n1 .1.0\n2 ..0.")).containsExactly(".1.0/..0.");
  }

  @Test
  void severalGridsKeepTheirTitlesAndLines() {
    List<Transcript> grids = ANY.read("One\n01.\n10.\n\n11\n00\n# Three\n1.\n.1\nFour\t10/01");
    assertThat(grids).extracting(Transcript::title).containsExactly("One", "", "Three", "Four");
    assertThat(grids).extracting(Transcript::line).containsExactly(2, 5, 8, 10);
  }

  @Test
  void aDoubtfulShapeIsRefusedWithItsCause() {
    assertThat(read(ANY, "0?1.\n01.."))
        .containsExactly("Line 1 has '?', which is no cell of this game.");
    assertThat(read(ANY, "01.\n01")).containsExactly("Line 1 has 3 cells, but line 2 has 2.");
    assertThat(read(ANY, "3x3\n01.\n01."))
        .containsExactly("The grid is 3 by 2, but its size line says 3 by 3.");
    assertThat(read(ANY, "2 2\n0 1\n1 0").get(0)).contains("a row or the grid's size");
    assertThat(read(ANY, "0 1 2\n1 1 0\n1 0 0").get(0))
        .contains("Line 1 could be a row or the columns' labels");
    assertThat(read(ANY, "0 1 1\n1 1 0\n2 0 0").get(0))
        .contains("Line 1 could begin or end with a cell or the row's label");
    assertThat(read(ANY, "3x3\n0 1 2\n1 1 0\n2 0 0")).containsExactly("012/110/200");
  }

  @Test
  void positionTextsAndProseAreLeftAlone() {
    assertThat(ANY.recognises(GRID + "\n")).isFalse();
    assertThat(ANY.recognises("Dear reader,\nhello.")).isFalse();
    assertThat(ANY.recognises(GRID + "\nrubbish\n" + GRID)).isFalse();
    assertThat(ANY.recognises("# A comment\n" + GRID)).isTrue();
  }

  @Test
  void aTextOfGridsHasALimit() {
    assertThatThrownBy(() -> ANY.read("01\n".repeat(333_334)))
        .hasMessageContaining("at most 1000000 characters");
  }

  private static List<String> read(FileFormat format, String text) {
    return format.read(text).stream()
        .map(grid -> grid.position().or(grid::refusal).orElseThrow())
        .toList();
  }
}
