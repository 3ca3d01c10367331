package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Action.Group;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Press;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.entry.Palettes;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.EditedBoard;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A position that is being set up from a palette. The game is asked about it after each change. */
final class PositionEditor<S> implements Mode {
  private final StudyContext<S> context;
  private final Game<S> game;
  private final Notation<S> notation;
  private final List<Tile> tiles;
  private final List<Sprite> sprites;
  private final @Nullable Runnable wayBack;
  private final BoardRecorder recorder = new BoardRecorder();
  private final boolean choosesSide;
  private Board<Tile> draft;
  private int toMove;
  private int brush;
  private boolean ended;

  /** What a drag puts down. */
  private Tile stroke;

  /** The last position that the game accepted, for what it paints around the tiles. */
  private S standIn;

  private Scheduler.Job check = Scheduler.Job.NONE;
  private Notice verdict = Notice.of(Notice.Kind.NEWS, Text.EMPTY);
  private List<Object> drawnFrom = List.of();
  private @Nullable BoardDrawing drawing;

  /** Takes the position to begin with, and the way back to a study if it came from one. */
  PositionEditor(StudyContext<S> context, S position, @Nullable Runnable wayBack) {
    this.context = context;
    this.game = context.game();
    this.notation = game.notation().orElseThrow();
    this.tiles = Palettes.of(context.session().table().start());
    this.sprites = tiles.stream().map(tile -> Sprite.of(game, tile)).toList();
    this.wayBack = wayBack;
    this.standIn = position;
    this.stroke = tiles.get(0);
    this.brush = Math.min(1, tiles.size() - 1);
    this.toMove = game.rules().status(position).toMove().orElse(0);
    this.draft = boardOf(position);
    String rows = boardOf(context.session().table().start().state()).text();
    this.choosesSide =
        !context.session().isSolo()
            && Faults.get(
                () -> !notation.fromDiagram(rows, 0).equals(notation.fromDiagram(rows, 1)),
                refused -> true);
    if (wayBack == null) {
      // A puzzle's deal is of no use to someone who copies another.
      Board<Tile> fresh = context.session().isSolo() ? cleared() : draft;
      draft = Faults.get(() -> Board.parse(context.session().draft(), tiles), none -> fresh);
    }
    change(draft);
  }

  @Override
  public List<Action> actions() {
    boolean accepted = verdict.kind() != Notice.Kind.MISTAKE;
    List<Action> actions = new ArrayList<>();
    for (int index = 0; index < tiles.size(); index++) {
      actions.add(
          Action.of(
                  ActionId.CHOOSE_TILE,
                  Text.label(game, tiles.get(index).spokenName()),
                  Group.TILES)
              .withArgument(String.valueOf(index))
              .checkedIf(index == brush));
    }
    List<Text> sides = Text.sides(game);
    for (int seat = 0; choosesSide && seat < sides.size(); seat++) {
      actions.add(
          Action.of(ActionId.SIDE_TO_MOVE, Text.of("play.toMove", sides.get(seat)), Group.MOVES)
              .withArgument(String.valueOf(seat))
              .checkedIf(seat == toMove));
    }
    actions.add(Action.of(ActionId.CLEAR_BOARD, "study.clear", Group.TOOLS));
    actions.add(Action.of(ActionId.RESET_BOARD, "study.reset", Group.TOOLS));
    actions.add(
        Action.of(ActionId.PLAY_POSITION, new NewGames<>(context).playLabel(), Group.TOOLS)
            .enabledIf(accepted && !ended)
            .asPrimary());
    actions.add(Action.of(ActionId.STUDY_POSITION, "study.study", Group.TOOLS).enabledIf(accepted));
    actions.add(
        Action.of(ActionId.COPY_CODE, "play.copyCode", Group.TOOLS)
            .enabledIf(accepted)
            .withKeys("Ctrl+C"));
    if (wayBack != null) {
      actions.add(
          Action.of(ActionId.BACK_TO_STUDY, "study.backToStudy", Group.BAR).withKeys("Escape"));
    }
    return actions;
  }

  @Override
  public void act(Command.Do command) {
    switch (command.id()) {
      case CHOOSE_TILE -> brush = Integer.parseInt(command.argument());
      case SIDE_TO_MOVE -> {
        toMove = Integer.parseInt(command.argument());
        change(draft);
      }
      case CLEAR_BOARD -> change(cleared());
      case RESET_BOARD -> {
        S start = context.session().table().start().state();
        toMove = game.rules().status(start).toMove().orElse(0);
        change(boardOf(start));
      }
      case PLAY_POSITION -> new NewGames<>(context).play(new Table<>(reading().get()));
      case STUDY_POSITION -> new NewGames<>(context).study(reading().get());
      case COPY_CODE ->
          context.tell(
              new Event.Copy(Text.plain(ShareCode.of(reading().get())), Text.of("play.copied")));
      default -> Objects.requireNonNull(wayBack).run();
    }
  }

  @Override
  public void handle(Command command) {
    if (command instanceof Command.PressCell press) {
      press(press.cell(), press.press() == Press.PRIMARY);
    } else if (command instanceof Command.PressEither press) {
      press(press.cell(), true);
    } else if (command instanceof Command.Paint paint) {
      put(paint.cell(), stroke);
    } else if (command instanceof Command.Key key) {
      tiles.stream()
          .filter(tile -> keyOf(tile).equals(key.key()))
          .findFirst()
          .ifPresent(tile -> put(key.cell(), tile));
    }
  }

  @Override
  public StudyContent content() {
    Picture<S> around = Picture.of(game, game.rules().visibleTo(standIn, 0), context.preferences());
    List<Object> shown = List.of(draft, standIn, context.preferences());
    if (drawing == null || !shown.equals(drawnFrom)) {
      drawnFrom = shown;
      drawing = recorder.record(new EditedBoard<>(draft, around).picture());
    }
    BoardView board =
        new BoardView(
            drawing,
            around.style().isTurnedFor(0) != context.isFlipped(),
            Map.of(),
            Map.of(),
            true,
            List.of(),
            null,
            tiles.stream()
                .map(this::keyOf)
                .filter(key -> key.matches("[a-z0-9]+"))
                .distinct()
                .toList(),
            List.of(),
            true,
            false,
            BoardTexts.pointed(game, draft, context.pointer()),
            null);
    return new StudyContent(
        board,
        Text.EMPTY,
        verdict.text().isEmpty()
            ? Notice.of(Notice.Kind.NEWS, Text.of("study.setUpHelp"))
            : verdict,
        MoveListView.NONE,
        new StudyView(Text.of("study.setUpTitle"), null, null, null, null, sprites),
        Status.turn(toMove));
  }

  @Override
  public void stop() {
    check.cancel();
  }

  private String keyOf(Tile tile) {
    return tile.equals(tiles.get(0))
        ? "delete"
        : String.valueOf(tile.symbol()).toLowerCase(Locale.ROOT);
  }

  /** A press on a tile like the chosen one takes it away. */
  private void press(Cell cell, boolean puts) {
    stroke = puts && !draft.holds(cell, tiles.get(brush)) ? tiles.get(brush) : tiles.get(0);
    put(cell, stroke);
  }

  private void put(Cell cell, Tile tile) {
    if (draft.contains(cell) && !draft.at(cell).isHole() && !draft.holds(cell, tile)) {
      change(draft.with(cell, tile));
    }
  }

  private void change(Board<Tile> next) {
    draft = next;
    if (wayBack == null) {
      context.session().setDraft(next.text());
    }
    check.cancel();
    Supplier<Start<S>> reading = reading();
    check =
        context
            .scheduler()
            .run(
                cancelled -> reading.get(),
                this::accept,
                refusal -> verdict = Notice.of(Notice.Kind.MISTAKE, Faults.explain(refusal)));
  }

  private void accept(Start<S> start) {
    Board<?> board = game.renderer().board(start.state());
    if (board.width() == draft.width() && board.height() == draft.height()) {
      standIn = start.state();
    }
    Status status = game.rules().status(start.state());
    ended = status.isOver() || status.isStuck();
    Text over = ended ? Text.of("study.alreadyOver") : Text.EMPTY;
    Text said = Text.joined(" ", List.of(start.note(), over));
    Text fine = Text.joined("\n", List.of(Text.of("study.valid"), Text.of("study.setUpHelp")));
    verdict =
        Notice.of(
            Notice.Kind.NEWS, draft.equals(cleared()) ? Text.EMPTY : said.isEmpty() ? fine : said);
  }

  /** Returns what reads the board as it is now, on any thread. */
  private Supplier<Start<S>> reading() {
    String rows = draft.text();
    int mover = toMove;
    Map<String, String> options = context.session().table().start().choices().texts();
    return () -> GameFiles.start(game, notation.fromDiagram(rows, mover), options);
  }

  private Board<Tile> cleared() {
    return draft.remade(cell -> draft.at(cell).isHole() ? draft.at(cell) : tiles.get(0));
  }

  /** A position's text tells its tiles apart only by their symbols, and so does the palette. */
  private Board<Tile> boardOf(S position) {
    Board<?> board = game.renderer().board(position);
    Map<Character, Tile> bySymbol = new HashMap<>();
    tiles.forEach(tile -> bySymbol.putIfAbsent(tile.symbol(), tile));
    return Board.of(
        board.width(),
        board.height(),
        cell -> bySymbol.getOrDefault(board.at(cell).symbol(), board.at(cell)));
  }
}
