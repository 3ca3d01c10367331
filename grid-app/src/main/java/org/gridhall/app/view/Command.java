package org.gridhall.app.view;

import java.util.Map;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.jspecify.annotations.Nullable;

/** What a player asks of a game. */
public sealed interface Command {
  /** A gesture on one cell of the board. */
  interface OnCell {
    Cell cell();
  }

  /**
   * A press on a cell. A drag is a press on its first cell, and on each cell where it turns or
   * ends.
   */
  record PressCell(Cell cell, Press press) implements Command, OnCell {}

  /**
   * A tap in a touch screen's flag mode: a secondary press where that is a move, else a primary
   * one.
   */
  record PressEither(Cell cell) implements Command, OnCell {}

  /**
   * On a board that {@link BoardView#paints}, a drag has come to this cell, after a press on its
   * first.
   */
  record Paint(Cell cell) implements Command, OnCell {}

  /** A choice from the board's palette. */
  record Choose(Cell cell, String verb) implements Command, OnCell {}

  /** One of the board's keys, on a cell. */
  record Key(Cell cell, String key) implements Command, OnCell {}

  /** A move in the game's own text. */
  record Play(String move) implements Command {}

  /** Where the pointer or the keyboard's cursor is; null once it has left the board. */
  record Point(@Nullable Cell cell) implements Command {}

  /** Which cell is held down, since a game may draw that; null once it is let go. */
  record Hold(@Nullable Cell cell) implements Command {}

  /** The cell whose name in the notice is pointed at; null once none is. */
  record PointName(@Nullable Cell cell) implements Command {}

  /** One of the view's actions, or of an event's choices. */
  record Do(ActionId id, String argument) implements Command {
    /** The argument with which an action that would ask first is done at once. */
    public static final String CONFIRMED = "confirmed";

    public static Do of(ActionId id) {
      return new Do(id, "");
    }
  }

  /**
   * Shows the position after the move with this {@linkplain MoveListView.Entry id}; 0 is the start.
   */
  record GoTo(int move) implements Command {}

  /** Adds the engine's line that begins with this move to the study, and plays that move. */
  record PlayLine(String move) implements Command {}

  /** The answer to an {@link Event.Prompt}: what is said after the move with this id. */
  record Comment(int move, String text) implements Command {}

  /** Replaces this screen's preferences for the game. */
  record Prefer(Map<String, String> preferences) implements Command {}

  record Rename(String name) implements Command {}

  /**
   * Says whether the player is looking elsewhere: at the rules, or another tab. The clock waits
   * meanwhile.
   */
  record Away(boolean away) implements Command {}

  /** Asks for a file that other programs read if one can hold the game, and else for a save. */
  record Download() implements Command {}

  /**
   * A command that was given on the view with these numbers, and is refused if it has come too
   * late. A move or a gesture against an opponent needs that very position; anything else only the
   * same game.
   */
  record At(int epoch, int moves, Command command) implements Command {}
}
