package org.gridhall.app.view;

import java.util.List;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can ask for. A screen lays out each group's actions in their order, and
 * needs to know none of them.
 *
 * @param submenu the label of the submenu that a menu item is in; empty for none
 * @param checked null unless it is a switch, or one of a submenu's choices
 * @param keys shortcuts such as {@code H} or {@code Ctrl+Shift+Z}, where Ctrl stands for Cmd on a
 *     Mac. The named keys are Up, Down, Left, Right, Home, End, Escape, Backspace, Delete and
 *     Pause. The board's own keys come first.
 * @param primary whether it is the likely next step, and so stands out
 */
public record Action(
    ActionId id,
    String argument,
    Text label,
    Group group,
    Text submenu,
    boolean enabled,
    @Nullable Boolean checked,
    List<String> keys,
    boolean primary) {

  /** Where an action is shown. */
  public enum Group {
    /** The bar at the top. */
    BAR,
    /** Beside the clock. */
    CLOCK,
    /** On what covers the board. */
    COVER,
    /** Below the notice, or in a dialog. */
    PANEL,
    /** The game's moves without cells. */
    MOVES,
    /** Always at hand, below the clock and the players. */
    TOOLS,
    /** Below the move list, to step through it. */
    STEPS,
    /** Above the engine's lines. */
    ENGINE,
    /** Beside a review's graph. */
    REVIEW,
    /** A tile of the palette; its argument is the tile's index in {@link StudyView#palette}. */
    TILES,
    /** The menu itself. */
    MENU,
    /** The menu's part for sharing and saving. */
    FILES,
    /** The menu's part for the board's look and input. */
    PREFERENCES,
    /**
     * Nowhere: it has only its keys, since the board or the move list does the same for a pointer.
     */
    KEYS
  }

  public static Action of(ActionId id, Text label, Group group) {
    return new Action(id, "", label, group, Text.EMPTY, true, null, List.of(), false);
  }

  /** Takes the key of its label. */
  public static Action of(ActionId id, String label, Group group) {
    return of(id, Text.of(label), group);
  }

  public Command command() {
    return new Command.Do(id, argument);
  }

  public Action withArgument(String other) {
    return new Action(id, other, label, group, submenu, enabled, checked, keys, primary);
  }

  public Action inSubmenu(Text name) {
    return new Action(id, argument, label, group, name, enabled, checked, keys, primary);
  }

  public Action enabledIf(boolean condition) {
    return new Action(id, argument, label, group, submenu, condition, checked, keys, primary);
  }

  public Action checkedIf(boolean condition) {
    return new Action(id, argument, label, group, submenu, enabled, condition, keys, primary);
  }

  public Action withKeys(String... shortcuts) {
    return new Action(
        id, argument, label, group, submenu, enabled, checked, List.of(shortcuts), primary);
  }

  public Action asPrimary() {
    return new Action(id, argument, label, group, submenu, enabled, checked, keys, true);
  }
}
