package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.Trio;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.Advisor;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.BoardDrawing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnsTest extends AppFixture {
  private static final Map<String, String> COMPUTER_FIRST =
      Map.of("seat.0", "random", "seat.1", "person");

  @Test
  void theComputerMovesFirstFromTheFirstSeatAtAPaceToFollow() {
    TestScreen screen = start(new Duel(), COMPUTER_FIRST);
    time.pass(599);
    assertThat(screen.headline()).isEqualTo("Computer is thinking…");
    assertThat(screen.play("a1").last(Event.Refused.class).reason())
        .isEqualTo(Event.Reason.NOT_YOUR_TURN);

    time.pass(1);
    assertThat(screen.headline()).isEqualTo("Your move");
    assertThat(screen.view().board().lastMove().own()).isFalse();
    assertThat(screen.last(Event.Sound.class).cue()).isEqualTo(Event.Cue.REPLY);
  }

  @Test
  void undoAndRedoGoFromOneOfThePersonsTurnsToTheNext() {
    TestScreen screen = start(new Duel(), Map.of("seat.1", "random")).press("a1");
    time.pass(600);
    String both = screen.moves();
    assertThat(screen.act(ActionId.UNDO).moves()).isEmpty();
    assertThat(screen.view().board().lastMove()).isNull();
    assertThat(screen.act(ActionId.REDO).moves()).isEqualTo(both);
  }

  @ParameterizedTest
  @EnumSource(names = {"UNDO", "NEW", "RESTART"})
  void theComputersAnswerToAPositionThatIsGoneIsDropped(ActionId id) {
    TestScreen screen = start(new Duel(), Map.of("seat.1", "random")).press("a1");
    time.pass(300);
    screen.act(id);
    time.pass(5000);
    assertThat(screen.moves()).isEmpty();
  }

  @Test
  void resigningIsAskedAboutAndEndsTheGameForGood() {
    TestScreen screen = start(new Duel(), TWO_PEOPLE).press("a1").act(ActionId.RESIGN);
    assertThat(screen.view().facts().over()).isFalse();

    screen.send(screen.last(Event.Ask.class).choices().get(0).command());
    assertThat(screen.headline()).isEqualTo("Ann wins!");
    assertThat(screen.notice()).isEqualTo("South resigned.");
    assertThat(screen.can(ActionId.UNDO)).isFalse();
  }

  @Test
  void aDrawOfferLapsesWithTheNextMoveAndEndsTheGameIfAccepted() {
    TestScreen screen = start(new Duel(), TWO_PEOPLE).act(ActionId.OFFER_DRAW);
    assertThat(screen.notice()).isEqualTo("Ann offers a draw.");
    assertThat(screen.press("a1").can(ActionId.ACCEPT)).isFalse();
    assertThat(screen.act(ActionId.OFFER_DRAW).act(ActionId.ACCEPT, "draw").headline())
        .isEqualTo("A draw");
  }

  @Test
  void theComputerDeclinesADrawBeforeTheGameIsUnderWay() {
    TestScreen screen = soon(start("checkers", Map.of()).act(ActionId.OFFER_DRAW));
    assertThat(screen.notice()).isEqualTo("The draw was declined.");
    assertThat(screen.can(ActionId.OFFER_DRAW)).isFalse();
  }

  @Test
  void clicksMadeWhileTheDealIsAwaitedAreKept() {
    TestScreen screen =
        start(
                "minesweeper",
                Map.of(
                    "option.width",
                    "30",
                    "option.height",
                    "16",
                    "option.mines",
                    "400",
                    "option.deal",
                    "random"))
            .press("a1");
    screen.send(new Command.PressCell(Cell.parse("z16"), Press.SECONDARY));
    assertThat(screen.moves()).isEmpty();
    assertThat(soon(screen).view().moves()).hasSize(2);
  }

  @Test
  void aRefusedDealOffersWhatWouldWork() {
    TestScreen screen =
        start(
            new Dig() {
              @Override
              public Board<Spot> start(Deal deal) {
                if (deal.firstMove().isPresent() && deal.get(WIDTH) == 3) {
                  throw new BadInputException("Too narrow.", "width=4");
                }
                return super.start(deal);
              }
            },
            Map.of());

    Event.Failed failed = soon(screen.press("a1")).last(Event.Failed.class);
    assertThat(failed.text().words()).isEqualTo("Too narrow.");
    assertThat(
            soon(screen.send(failed.choices().get(0).command())).view().board().drawing().width())
        .isEqualTo(4);
  }

  @Test
  void aFaultInTheRulesCostsOneMove() {
    TestScreen screen =
        start(
            new Fill() {
              @Override
              public Board<Spot> play(Board<Spot> board, Move move) {
                if (move.toString().equals("b1")) {
                  throw new IllegalStateException("no b1");
                }
                return super.play(board, move);
              }
            },
            Map.of());

    assertThat(screen.press("a1 b1 c1").moves()).isEqualTo("a1 c1");
    assertThat(screen.last(Event.Failed.class).title().words()).isEqualTo("Fill has failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"search", "move"})
  void aComputerThatHasFailedSaysSoAndCanTryAgain(String fault) {
    Set<String> faults = new HashSet<>();
    TestScreen screen =
        start(
            new Duel() {
              @Override
              public Advisor<Board<Spot>> advisor() {
                return new Advisor<>() {
                  @Override
                  public Optional<Move> choose(Board<Spot> board, Budget budget) {
                    failOnce("search");
                    return Optional.of(moves(board).get(0));
                  }
                };
              }

              @Override
              public Board<Spot> play(Board<Spot> board, Move move) {
                failOnce("move");
                return super.play(board, move);
              }

              private void failOnce(String where) {
                if (faults.remove(where)) {
                  throw new IllegalStateException(where);
                }
              }
            },
            Map.of("seat.0", "easy", "seat.1", "person"));
    faults.add(fault);
    time.pass(600);
    assertThat(screen.headline()).isEqualTo("The computer could not move");

    screen.act(ActionId.TRY_AGAIN);
    time.pass(600);
    assertThat(screen.moves()).isEqualTo("a1");
    assertThat(screen.events(Event.Failed.class)).hasSize(1);
  }

  @Test
  void aSecondComputerThatDeclinesADrawChangesNothing() {
    TestScreen screen = soon(start(new Trio(), Map.of()).act(ActionId.OFFER_DRAW));
    assertThat(screen.notice()).isEqualTo("The draw was declined.");
    assertThat(screen.events(Event.Failed.class)).isEmpty();
  }

  @Test
  void aHoverDrawsNoNewBoardAndSendsNothingIfNothingChanges() {
    TestScreen screen = start("samegame", Map.of());
    BoardDrawing drawing = screen.view().board().drawing();

    screen.send(new Command.Point(Cell.parse("a1")));
    assertThat(screen.view().board().drawing()).isSameAs(drawing);
    assertThat(screen.view().board().pointed().words()).startsWith("a1, ");

    int views = screen.views().size();
    screen.send(new Command.Point(Cell.parse("a1")));
    time.pass(10_000);
    assertThat(screen.views()).hasSize(views);
  }

  @Test
  void aGestureMeantForTheLastGameIsNotMadeOnTheNext() {
    TestScreen screen = start(new Fill(), Map.of());
    Command late = screen.view().at(new Command.PressCell(Cell.parse("a1"), Press.PRIMARY));
    soon(screen.act(ActionId.NEW)).send(late);
    assertThat(screen.moves()).isEmpty();
    assertThat(screen.last(Event.Refused.class).reason()).isEqualTo(Event.Reason.STALE);
  }

  @Test
  void aNameIsOneShortLine() {
    TestScreen screen =
        start(new Duel(), Map.of("name.0", " Ann\nof\u202Ea very long name indeed, really "));
    assertThat(screen.view().players().get(0).name().words()).isEqualTo("Ann of a very long name ");
  }
}
