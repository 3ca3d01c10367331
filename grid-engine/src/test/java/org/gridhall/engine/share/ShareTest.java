package org.gridhall.engine.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.gridhall.core.About;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShareTest {
  private static final Map<String, String> SQUARE = Map.of("width", "3", "height", "3");
  private static final String CODE = ShareCode.of(Start.deal(new Dig(), SQUARE, 5));

  @ParameterizedTest
  @ValueSource(strings = {"x", "ab/cd/ef 1", "ab/cd/", "/a//b", "a/bc/def", "♜♞/é😀", "B:W1,2:BK3"})
  void anyContentIsUnpackedAsItWas(String position) {
    ShareCodeContent content =
        new ShareCodeContent(position, "", Map.of("size", "-4", "x-ray", "bright"), "flag:b2", -3);

    assertThat(ShareCodeLayout.unpack(ShareCodeLayout.pack(content))).isEqualTo(content);
  }

  @Test
  void aWaitingDealIsLaidForTheCentreAndNeedsNoSeed() {
    Start<?> laid = Start.deal(new Dig(), SQUARE, 5).dealtFor(Move.parse("b2"));

    assertThat(content(CODE))
        .isEqualTo(new ShareCodeContent(((Board<?>) laid.state()).text(), "", Map.of(), "b2", 0));
  }

  @Test
  void anOptionAtItsDefaultAndASeedThatMattersAreKept() {
    Fill game =
        new Fill() {
          @Override
          public Options options() {
            return Options.of(WIDTH, HEIGHT, Option.flag("wind", "Wind", true));
          }

          @Override
          public Board<Spot> read(String text, Deal deal) {
            Board<Spot> board = super.read(text, deal);
            List<Cell> some = deal.dice().shuffled(board.cells()).subList(0, 4);
            return board.with(some, Spot.GOLD);
          }
        };

    ShareCodeContent content = content(ShareCode.of(Start.deal(game, SQUARE, 5)));

    assertThat(content.options()).isEqualTo(Map.of("wind", "on"));
    assertThat(content.seed()).isEqualTo(5);
  }

  @Test
  void aGameWithoutNotationGoesBySeedAndFingerprint() {
    Dig game =
        new Dig() {
          @Override
          public Optional<Notation<Board<Spot>>> notation() {
            return Optional.empty();
          }
        };
    Start<?> start = Start.deal(game, SQUARE, 5);
    ShareCodeContent other = new ShareCodeContent("", "0".repeat(16), SQUARE, "b2", 5);

    assertThat(ShareCode.start(game, content(ShareCode.of(start))))
        .isEqualTo(start.dealtFor(Move.parse("b2")));
    assertThatThrownBy(() -> ShareCode.start(game, other)).hasMessageContaining("differently");
  }

  @Test
  void caseSpacesAndLookalikesDoNotMatter() {
    String typed = CODE.toUpperCase(Locale.ROOT).replace('1', 'l').replace('0', 'O');

    assertThat(content(String.join("\r\n \u200b", typed.split("")))).isEqualTo(content(CODE));
  }

  @Test
  void everyCutAndEveryWrongCharacterIsRefused() {
    for (int at = "fill-v1".length(); at < CODE.length(); at++) {
      String cut = CODE.substring(0, at);
      String wrong = cut + (CODE.charAt(at) == 'x' ? 'y' : 'x') + CODE.substring(at + 1);

      assertThat(ShareCode.looksLikeOne(wrong)).isTrue();
      assertThatThrownBy(() -> content(cut)).hasMessageContaining("cut short or mistyped");
      assertThatThrownBy(() -> content(wrong)).hasMessageContaining("cut short or mistyped");
    }
  }

  @Test
  void aNewerOrOverlongCodeSaysSo() {
    assertThatThrownBy(() -> content("fill-v2abc" + ShareCodeText.checksum("fill", "2abc")))
        .hasMessageContaining("newer version");
    assertThatThrownBy(() -> content(CODE + "a".repeat(20_000))).hasMessageContaining("at most");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "four-in-a-row", "11-15 22-18 15x22", "1-0-\n-101", "a-v1abcd.json"})
  void otherTextsDoNotLookLikeCodes(String text) {
    assertThat(ShareCode.looksLikeOne(text)).isFalse();
  }

  @Test
  void anyNumberUnpacksWithinTheLimitOrIsRefused() {
    Random random = new Random(1);
    for (int i = 0; i < 100; i++) {
      try {
        ShareCodeContent content = ShareCodeLayout.unpack(new BigInteger(400, random));
        assertThat(content.position().length()).isLessThanOrEqualTo(ShareCodeLayout.MOST_BYTES);
      } catch (BadInputException e) {
        assertThat(e).hasMessageContaining("at most");
      }
    }
  }

  @Test
  void theDailySeedIsFrozen() {
    LocalDate date = LocalDate.of(2026, 1, 1);

    assertThat(Daily.of(new Dig(), date).seed()).isEqualTo(2528633435670071L);
    assertThat(Daily.of(new Dig(), date).awaitsDeal()).isFalse();
  }

  @Test
  void aSheetEscapesTextsAndAdmitsThatThereIsNoSolution() {
    Fill game =
        new Fill() {
          @Override
          public About about() {
            return About.of("fill", "<script>", "Salt & pepper");
          }

          @Override
          public Status status(Board<Spot> board) {
            boolean full = moves(board).isEmpty();
            return full ? (board.width() == 1 ? Status.won(0) : Status.lost()) : Status.turn(0);
          }
        };
    Table<Board<Spot>> fair = new Table<>(Start.deal(game, Map.of("width", "1"), 0));
    Table<Board<Spot>> hopeless = new Table<>(Start.deal(game, Map.of("width", "2"), 0));

    String html = PrintableSheet.of(List.of(fair, hopeless), Locale.ENGLISH);

    assertThat(html).doesNotContain("<script>").contains("&#38;", ShareCode.of(fair.start()));
    assertThat(html.substring(html.indexOf("<section")))
        .containsOnlyOnce("<svg")
        .containsIgnoringCase("no solution");
    assertThat(fair.played()).isEmpty();
  }

  private static ShareCodeContent content(String code) {
    return ShareCodeLayout.unpack(ShareCodeText.parse(code).number());
  }
}
