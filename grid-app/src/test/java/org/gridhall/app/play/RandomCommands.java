package org.gridhall.app.play;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.paint.Mark;

/** Makes up commands for a screen: every kind, with and without sense, and the actions on offer. */
final class RandomCommands {
  private static final List<String> WORDS =
      List.of("1", "2", "x", "f", "delete", "flag", "pass", "", "a}\0\n", "1. zz9");

  /** These end what is on show, so they are rare, or a problem would hardly be tried. */
  private static final Set<ActionId> LEAVING =
      EnumSet.of(
          ActionId.NEXT_IN_FILE,
          ActionId.SHOW_SOLUTION,
          ActionId.BACK_TO_STUDY,
          ActionId.DELETE_STUDY,
          ActionId.CALL_OFF);

  private final Random random;
  private final Map<ActionId, Integer> uses = new EnumMap<>(ActionId.class);

  RandomCommands(Random random) {
    this.random = random;
  }

  Command next(GameView view) {

    int kind = random.nextInt(10);
    Command command = kind < 3 ? action(view) : kind < 8 ? progress(view) : any(view);
    return random.nextInt(10) > 0
        ? command
        : new Command.At(view.epoch() - random.nextInt(2), view.moves().size(), command);
  }

  /** Half of the time the least used one, so that those that are rarely on offer get their turn. */
  private Command action(GameView view) {
    boolean mayLeave = random.nextInt(5) == 0;
    List<Action> offered =
        view.actions().stream()
            .filter(action -> action.enabled() && (mayLeave || !LEAVING.contains(action.id())))
            .toList();
    if (offered.isEmpty()) {
      return any(view);
    }
    Action action =
        random.nextBoolean()
            ? pick(offered)
            : Collections.min(offered, Comparator.comparing(one -> uses.getOrDefault(one.id(), 0)));
    uses.merge(action.id(), 1, Integer::sum);
    return action.argument().isEmpty() && random.nextBoolean()
        ? new Command.Do(action.id(), Command.Do.CONFIRMED)
        : action.command();
  }

  /** Takes the likely next step, so that games come to their end. */
  private Command progress(GameView view) {
    BoardView board = view.board();
    if (board == null) {
      return view.action(ActionId.UNCOVER)
          .map(Action::command)
          .orElse(random.nextBoolean() ? new Command.Away(false) : Command.Do.of(ActionId.RESUME));
    }
    if (view.action(ActionId.HAND_OVER).isPresent()
        || (view.action(ActionId.HINT).isPresent() && random.nextInt(3) == 0)) {
      return view.action(ActionId.HAND_OVER)
          .or(() -> view.action(ActionId.HINT))
          .orElseThrow()
          .command();
    }
    Cell cell =
        Stream.of(Mark.TARGET, Mark.SUGGESTION, Mark.ARMED, Mark.MOVABLE, Mark.LEGAL)
            .map(board.marks()::get)
            .filter(cells -> cells != null && !cells.isEmpty())
            .findFirst()
            .map(this::pick)
            .orElseGet(() -> cell(view, 0));
    return new Command.PressCell(cell, Press.PRIMARY);
  }

  private Command any(GameView view) {
    Cell cell = cell(view, 1);
    Cell orNone = random.nextBoolean() ? cell : null;
    return pick(
        List.of(
            new Command.PressCell(cell, pick(List.of(Press.values()))),
            new Command.PressEither(cell),
            new Command.Paint(cell),
            new Command.Choose(cell, pick(WORDS)),
            new Command.Key(cell, pick(WORDS)),
            new Command.Play(random.nextBoolean() ? cell.toString() : pick(WORDS)),
            new Command.Point(orNone),
            new Command.Hold(orNone),
            new Command.PointName(orNone),
            new Command.Do(pick(List.of(ActionId.values())), pick(WORDS)),
            new Command.GoTo(random.nextInt(12) - 1),
            new Command.PlayLine(cell.toString()),
            new Command.Comment(random.nextInt(5), pick(WORDS)),
            new Command.Prefer(random.nextBoolean() ? Map.of() : Map.of(pick(WORDS), "on")),
            new Command.Rename(pick(WORDS)),
            new Command.Away(random.nextInt(4) == 0),
            new Command.Download()));
  }

  private Cell cell(GameView view, int beyond) {
    BoardView board = view.board();
    return board == null
        ? new Cell(0, 0)
        : new Cell(
            random.nextInt(board.drawing().width() + beyond),
            random.nextInt(board.drawing().height() + beyond));
  }

  private <T> T pick(List<? extends T> from) {
    return from.get(random.nextInt(from.size()));
  }
}
