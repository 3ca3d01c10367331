package org.gridhall.app.play;

import java.time.Duration;
import java.util.ArrayList;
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
import org.gridhall.app.view.Row;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Figure;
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
  private final Series<S> series;
  private final Viewer<S> viewer;
  private final SeatState<S> seat;
  private final GameSession<S> session;
  private final Table<S> table;
  private final Status status;
  private final News<S> news;

  GameViews(Series<S> series, Viewer<S> viewer) {
    this.series = series;
    this.viewer = viewer;
    this.seat = viewer.seat();
    this.session = series.session();
    this.table = series.table();
    this.status = series.turns().secrets().status(seat.knower());
    this.news = new News<>(series, viewer, status);
  }

  GameView view() {
    List<MoveView> moves = series.turns().secrets().moves(seat.knower());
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
    BoardViews<S> boards = new BoardViews<>(series, viewer);
    Optional<Preview> preview = boards.preview();
    Remark remark = news.remark(preview);
    int place = viewer.lookBack().place();
    boolean listed = viewer.visitor().drawn();
    return view(
        cover().isEmpty() ? boards.of(remark, preview) : null,
        news.headline(),
        remark.notice(),
        moves,
        listed
            ? new MoveListView(
                series.turns().opening(place),
                MoveRows.of(series.game(), moves, place, cover().isEmpty()),
                place)
            : MoveListView.NONE,
        null,
        place == moves.size()
            ? status
            : viewer.position().map(series.game().rules()::status).orElse(status));
  }

  private GameView view(
      @Nullable BoardView board,
      Text headline,
      Notice notice,
      List<MoveView> moves,
      MoveListView list,
      @Nullable StudyView study,
      Status shown) {
    boolean playing = study == null;
    return new GameView(
        new GameRef(session.gameId(), session.id()),
        series.game().about().name(),
        subtitle(),
        series.epoch(),
        board,
        playing ? cover() : Text.EMPTY,
        IntStream.range(0, series.seating().players().size())
            .mapToObj(index -> player(index, shown))
            .toList(),
        clock(),
        figures(shown, playing),
        headline,
        playing && status.winner().stream().anyMatch(seat::plays),
        notice,
        playing ? viewer.records().standing() : Text.EMPTY,
        playing && viewer.records().isNewRecord(),
        moves,
        list,
        new Actions<>(series, viewer).list(),
        study,
        series.isInRoom() ? news.room() : null,
        warning(),
        facts());
  }

  private Text warning() {
    Profile profile = viewer.visitor().profile();
    if (profile != null && profile.isPending()) {
      return Text.of("play.pending");
    }
    return viewer.study().flatMap(StudyBoard::study).filter(Study::isUnkept).isPresent()
        ? Text.of("study.notKept")
        : Text.EMPTY;
  }

  private Text cover() {
    if (series.turns().isPaused()) {
      return Text.of("play.paused");
    }
    if (seat.isCovered()) {
      return Text.of("play.covered", BoardTexts.name(series.seating(), seat.seat()));
    }
    return seat.shown().isEmpty() ? Text.of("play.noPublicView") : Text.EMPTY;
  }

  /** The options of a deal, such as "No guess", are not true of a position that was given. */
  private Text subtitle() {
    Text title = ResultTexts.title(session.title(), session.daily().orElse(null));
    if (!title.isEmpty()) {
      return title;
    }
    return session.helps().contains(Help.IMPORTED) || session.purpose() == Purpose.SET_UP
        ? Text.of("play.given")
        : Text.plain(summary());
  }

  private String summary() {
    return OptionSummary.of(series.game().options(), table.start().choices());
  }

  private PlayerView player(int index, Status shown) {
    Seating seating = series.seating();
    Player player = seating.players().get(index);
    String side = series.game().about().seats().get(index);
    Level level = player.level();
    Text sideUnlessNamed = side.equals(player.name()) ? Text.EMPTY : Text.plain(side);
    Text role =
        level == null
            ? sideUnlessNamed
            : Text.joined(" · ", List.of(Text.plain(side), ResultTexts.level(level)));
    List<Integer> places = shown.places(seating.players().size());
    Text place = places.size() > 2 ? Text.of("play.finishedAs", places.get(index)) : Text.EMPTY;
    int total = seating.total(index, status);
    return new PlayerView(
        side,
        BoardTexts.name(seating, index),
        Text.joined(" · ", List.of(role, place)),
        level,
        viewer.visitor().drawn()
            ? viewer.boards().icon(series.game(), viewer.preferences(), index)
            : null,
        index < shown.scores().size() ? shown.scores().get(index) : null,
        seating.banked().get(index),
        total,
        seating.isMatch() ? Text.of("play.matchTotal", total, seating.target()) : Text.EMPTY,
        shown.toMove().equals(OptionalInt.of(index)),
        series.isTaken(index),
        series.isConnected(index));
  }

  private ClockView clock() {
    GameClock clock = table.clock();
    return new ClockView(
        clock.elapsed().toMillis(),
        clock.timing().limit().map(Duration::toMillis).orElse(null),
        clock.isRunning(),
        clock.timing().isTimed(),
        series.turns().isPaused(),
        status.isOver());
  }

  private List<Row> figures(Status shown, boolean playing) {
    List<Row> rows = new ArrayList<>();
    if (session.isSolo() && !shown.scores().isEmpty()) {
      rows.add(new Row(Text.of("play.score"), Text.of("play.number", shown.scores().get(0))));
    }
    if (playing && series.game().about().ranksByMoves()) {
      rows.add(new Row(Text.of("play.moves"), Text.of("play.number", table.played().size())));
    }
    long millis = playing ? table.clock().elapsed().toMillis() : 0;
    for (Figure figure : shown.figures()) {
      rows.add(new Row(Text.plain(figure.label()), Text.of("play.number", figure.value())));
      if (figure.hasRate() && shown.winner().isPresent() && millis > 0) {
        rows.add(
            new Row(
                Text.of("play.rate", figure.label()),
                Text.of("play.decimal", figure.value() * 1000.0 / (double) millis)));
      }
    }
    Seating seating = series.seating();
    if (playing && viewer.isPlayer()) {
      viewer.records().row(seating).ifPresent(rows::add);
    }
    if (seating.isMatch()) {
      rows.add(
          new Row(Text.of("play.match", seating.target()), Text.of("play.round", seating.round())));
    }
    return List.copyOf(rows);
  }

  private Facts facts() {
    boolean open =
        !viewer.visitor().drawn()
            && !series.turns().isPaused()
            && !series.turns().secrets().exist();
    return new Facts(
        viewer.seats().isEmpty() ? null : seat.seat(),
        series.serial(),
        table.start().choices().texts(),
        summary(),
        viewer.preferences().texts(),
        series.seating().target(),
        series.seating().round(),
        viewer.study().isEmpty() && seat.mayMove(),
        orNull(status.toMove()),
        status.isOver(),
        status.isStuck(),
        orNull(status.winner()),
        status.scores(),
        status.figures().stream()
            .map(figure -> new Facts.Count(figure.key(), figure.label(), figure.value()))
            .toList(),
        table
            .ending()
            .map(end -> new Facts.End(EnumWords.of(end.cause()), end.seat()))
            .orElse(null),
        series.offers().standing().orElse(null),
        series.offers().declined().orElse(null),
        series.game().about().allowsDrawOffers(),
        open
            ? new Facts.Origin(
                table.origin().position(), table.start().seed(), table.origin().fingerprint())
            : null);
  }

  private static @Nullable Integer orNull(OptionalInt seat) {
    return seat.isPresent() ? seat.getAsInt() : null;
  }
}
