package org.gridhall.engine.paint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** A board to look at, not to play on: an example on a rules page, or a game's thumbnail. */
public record Illustration(Picture<?> picture, Map<Mark, List<Cell>> marks, String caption) {
  private static final long SEED = 1;
  private static final int THUMBNAIL_MOVES = 6;
  private static final int THUMBNAIL_TRIES = 24;
  private static final List<String> KEYS =
      List.of("position", "options", "moves", "marks", "caption");

  /** Reads a {@code board} block, as {@link About#withRules} describes it. */
  public static <S> Illustration parse(Game<S> game, String block) {
    Map<String, String> lines = new HashMap<>();
    for (String line : block.lines().filter(text -> !text.isBlank()).toList()) {
      String[] parts = line.split(":", 2);
      if (parts.length < 2 || !KEYS.contains(parts[0].strip())) {
        throw Text.of("game.badPictureLine", KEYS.toString(), BadInputException.quote(line))
            .refusal();
      }
      lines.put(parts[0].strip(), parts[1].strip());
    }
    Map<String, String> options = Options.parse(lines.getOrDefault("options", ""));
    String position = lines.get("position");
    Table<S> table =
        new Table<>(
            position == null
                ? Start.deal(game, options, SEED)
                : Start.read(game, position, options, SEED));
    table.playAll(lines.getOrDefault("moves", ""));
    List<Cell> marked =
        Pattern.compile("\\s+")
            .splitAsStream(lines.getOrDefault("marks", ""))
            .filter(name -> !name.isEmpty())
            .map(Cell::parse)
            .toList();
    return new Illustration(
        seen(table), Map.of(Mark.EVIDENCE, marked), lines.getOrDefault("caption", ""));
  }

  /**
   * Returns the game's showcase, or else a deal after a few random moves that make no mistake. It
   * may be slow.
   */
  public static <S> Illustration thumbnail(Game<S> game) {
    Optional<String> showcase = game.about().showcase();
    Table<S> table =
        new Table<>(
            showcase.isPresent()
                ? Start.read(game, showcase.get(), Map.of(), SEED)
                : Start.deal(game, Map.of(), SEED));
    Dice dice = Dice.seeded(SEED);
    for (int i = 0;
        showcase.isEmpty()
            && i < THUMBNAIL_TRIES
            && table.played().size() < THUMBNAIL_MOVES
            && !table.moves().isEmpty();
        i++) {
      table.play(dice.pick(table.moves()));
      if (!game.rules().mistakes(table.visible()).isEmpty()) {
        table.undo();
      }
    }
    return of(table);
  }

  /** Returns a position as its first seat sees it, with nothing that only a sentence would need. */
  public static <S> Illustration of(Table<S> table) {
    return new Illustration(seen(table).withoutCoordinates(), Map.of(), "");
  }

  private static <S> Picture<S> seen(Table<S> table) {
    return Picture.of(table.game(), table.visibleTo(0)).seenFrom(0);
  }
}
