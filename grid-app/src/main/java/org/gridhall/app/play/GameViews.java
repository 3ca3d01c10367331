package org.gridhall.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.MoveRows;
import org.gridhall.app.board.Remark;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.ResultTexts;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.app.study.Study;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.study.StudyContent;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.Facts;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.PlayerView;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Level;
import org.gridhall.core.Preview;
import org.gridhall.core.Status;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.table.OptionSummary;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Builds one viewer's view, from nothing but what that viewer may know. */
final class GameViews<S> {
  private final CurrentGame<S> current;
  private final Viewer<S> viewer;
  private final SeatState<S> seat;
  private final GameSession<S> session;
  private final Table<S> table;
  private final Status status;
  private final StatusTexts<S> texts;

  GameViews(CurrentGame<S> current, Viewer<S> viewer) {
    this.current = current;
    this.viewer = viewer;
    this.seat = viewer.seat();
    this.session = current.session();
    this.table = current.table();
    this.status = current.turns().secrets().status(seat.knower());
    this.texts = new StatusTexts<>(current, viewer, status);
  }

  GameView view() {
    List<MoveView> moves = current.turns().secrets().moves(seat.knower());
    Replay<S> replay = viewer.replay().orElse(null);
    if (replay != null) {
      viewer.lastMoves().forget();
      return view(
              viewer.visitor().drawn() ? replay.board(viewer) : null,
              Text.EMPTY,
              Notice.of(Notice.Kind.NEWS, replay.notice()),
              moves,
              MoveListView.NONE,
              null,
              replay.status())
          .withClock(replay.clock());
    }
    StudyBoard<S> board = viewer.study().orElse(null);
    if (board != null) {
      StudyContent study = board.content();
      viewer.lastMoves().forget();
      return view(
          study.board(),
          study.headline(),
          study.notice(),
          board.hidesTheMoves() ? List.of() : moves,
          study.list(),
          study.view(),
          study.status());
    }
    BoardViews<S> boards = new BoardViews<>(current, viewer);
    Optional<Preview> preview = boards.preview();
    Remark remark = texts.remark(preview);
    int place = viewer.lookBack().place();
    boolean listed = viewer.visitor().drawn();
    return view(
        cover().isEmpty() ? boards.of(remark, preview) : null,
        texts.headline(),
        remark.notice(),
        moves,
        listed
            ? new MoveListView(
                current.turns().opening(place),
                MoveRows.of(current.game(), moves, place, cover().isEmpty()),
                place)
            : MoveListView.NONE,
        null,
        place == moves.size()
            ? status
            : viewer.position().map(current.game().rules()::status).orElse(status));
  }

  private GameView view(
      @Nullable BoardView board,
      Text headline,
      Notice notice,
      List<MoveView> moves,
      MoveListView list,
      @Nullable StudyView study,
      Status shown) {
    boolean playing = study == null && viewer.replay().isEmpty();
    NoticeLinks links =
        board == null ? null : NoticeLinks.of(current.game(), notice, board, viewer.language());
    boolean coordinates = !session.isSolo() || study != null || viewer.typesMoves();
    Figures<S> figures = new Figures<>(current, viewer);
    return new GameView(
        new GameRef(session.gameId(), session.id()),
        Text.name(current.game()),
        subtitle(),
        current.epoch(),
        links == null ? null : links.linkedBoard(viewer.named(), coordinates),
        playing ? cover() : Text.EMPTY,
        IntStream.range(0, current.seating().players().size())
            .mapToObj(index -> player(index, shown))
            .toList(),
        clock(),
        playing ? figures.inPlay(shown) : figures.of(shown),
        headline,
        playing && status.winner().stream().anyMatch(seat::plays),
        links == null ? notice : links.linkedNotice(study != null),
        playing ? viewer.bestResults().standing() : Text.EMPTY,
        playing && viewer.bestResults().isNewRecord(),
        playing && session.lesson().isEmpty() ? viewer.bestResults().ranking() : List.of(),
        moves,
        list,
        new AvailableActions<>(current, viewer).list(),
        study,
        current.isInRoom() ? texts.room() : null,
        warning(),
        facts());
  }

  private Text warning() {
    if (viewer.profile().filter(Profile::isPending).isPresent()) {
      return Text.of("play.pending");
    }
    return viewer.study().flatMap(StudyBoard::study).filter(Study::isUnkept).isPresent()
        ? Text.of("study.notKept")
        : Text.EMPTY;
  }

  private Text cover() {
    if (current.turns().isPaused()) {
      return Text.of("play.paused");
    }
    if (seat.isCovered()) {
      return Text.of("play.covered", current.name(seat.seat()));
    }
    return seat.shown().isEmpty() ? Text.of("play.noPublicView") : Text.EMPTY;
  }

  /** The options of a deal, such as "No guess", are not true of a position that was given. */
  private Text subtitle() {
    Text title =
        session
            .lesson()
            .map(lesson -> Text.label(current.game(), lesson.title()))
            .orElseGet(() -> ResultTexts.title(session.title(), session.daily().orElse(null)));
    if (!title.isEmpty()) {
      return title;
    }
    return session.helps().contains(Help.IMPORTED) || session.purpose() == Purpose.SET_UP
        ? Text.of("play.given")
        : summary();
  }

  private Text summary() {
    return OptionSummary.of(current.game(), table.start().choices());
  }

  private PlayerView player(int index, Status shown) {
    Seating seating = current.seating();
    Player player = seating.players().get(index);
    Text side = BoardTexts.side(current.game(), index);
    Level level = player.level();
    Text sideUnlessNamed =
        current.game().about().seats().get(index).equals(player.name()) ? Text.EMPTY : side;
    Text role =
        level == null
            ? sideUnlessNamed
            : Text.joined(" · ", List.of(side, ResultTexts.level(level)));
    List<Integer> places = shown.places(seating.players().size());
    Text place = places.size() > 2 ? Text.of("play.finishedAs", places.get(index)) : Text.EMPTY;
    int total = seating.total(index, status);
    return new PlayerView(
        side,
        current.name(index),
        Text.joined(" · ", List.of(role, place)),
        level,
        viewer.visitor().drawn()
            ? viewer.boards().icon(current.game(), viewer.preferences(), index)
            : null,
        index < shown.scores().size() ? shown.scores().get(index) : null,
        seating.banked().get(index),
        total,
        seating.isMatch() ? Text.of("play.matchTotal", total, seating.target()) : Text.EMPTY,
        shown.toMove().equals(OptionalInt.of(index)),
        current.isTaken(index),
        current.isConnected(index));
  }

  private ClockView clock() {
    GameClock clock = table.clock();
    return new ClockView(
        clock.elapsed().toMillis(),
        clock.timing().limit().map(Duration::toMillis).orElse(null),
        clock.isRunning(),
        clock.timing().isTimed(),
        current.turns().isPaused(),
        status.isOver(),
        IntStream.range(
                0, session.seating().clock().isOn() ? session.seating().players().size() : 0)
            .mapToObj(
                index ->
                    new ClockView.Seat(
                        table.timeLeft(index).orElseThrow().toMillis(),
                        clock.isRunning() && status.toMove().equals(OptionalInt.of(index))))
            .toList());
  }

  private Facts facts() {
    boolean open =
        !viewer.visitor().drawn()
            && !current.turns().isPaused()
            && !current.turns().secrets().exist();
    return new Facts(
        viewer.seats().isEmpty() ? null : seat.seat(),
        current.serial(),
        table.start().choices().texts(),
        summary(),
        viewer.preferences().texts(),
        current.seating().target(),
        current.seating().round(),
        viewer.study().isEmpty() && seat.mayMove(),
        orNull(status.toMove()),
        status.isOver(),
        status.isStuck(),
        orNull(status.winner()),
        status.scores(),
        status.figures().stream()
            .map(
                figure ->
                    new Facts.Count(
                        figure.key(), Text.label(current.game(), figure.label()), figure.value()))
            .toList(),
        table
            .ending()
            .map(end -> new Facts.End(EnumWords.of(end.cause()), end.seat()))
            .orElse(null),
        current.offers().standing().orElse(null),
        current.offers().declined().orElse(null),
        current.game().about().allowsDrawOffers(),
        open
            ? new Facts.Origin(
                table.origin().position(), table.start().seed(), table.origin().fingerprint())
            : null);
  }

  private static @Nullable Integer orNull(OptionalInt seat) {
    return seat.isPresent() ? seat.getAsInt() : null;
  }
}
