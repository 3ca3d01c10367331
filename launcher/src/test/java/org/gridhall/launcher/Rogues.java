package org.gridhall.launcher;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Pen;
import org.gridhall.core.SimpleGame;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.core.View;

/** Versions of one plugin: a sound one, changed ones, and one for each kind of fault. */
public final class Rogues {
  private Rogues() {}

  /** What a cell holds. */
  public enum Lamp implements Tile {
    OFF,
    ON;

    @Override
    public char symbol() {
      return ".o".charAt(ordinal());
    }
  }

  /** Light four lamps, in any order. */
  public static class Sound implements SimpleGame<Board<Lamp>> {
    @Override
    public About about() {
      return About.of("lamps", "Lamps", "Light them all.");
    }

    @Override
    public Board<Lamp> start(Deal deal) {
      return Board.filled(4, 1, Lamp.OFF);
    }

    @Override
    public List<Move> moves(Board<Lamp> board) {
      return board.cells(Lamp.OFF::equals).stream().map(Move::of).toList();
    }

    @Override
    public Board<Lamp> play(Board<Lamp> board, Move move) {
      return board.with(move.cell(), Lamp.ON);
    }

    @Override
    public Status status(Board<Lamp> board) {
      return moves(board).isEmpty() ? Status.won(0) : Status.turn(0);
    }

    @Override
    public Board<?> board(Board<Lamp> board) {
      return board;
    }
  }

  /** Has the same rules, and a score. */
  public static final class Scored extends Sound {
    @Override
    public Status status(Board<Lamp> board) {
      return super.status(board).withScores(100 * board.count(Lamp.ON::equals));
    }
  }

  /** Deals with c1 lit already. */
  public static final class Redealt extends Sound {
    @Override
    public Board<Lamp> start(Deal deal) {
      return super.start(deal).with(Cell.parse("c1"), Lamp.ON);
    }
  }

  /** Is won by d1, but goes on listing moves. */
  public static final class Hasty extends Sound {
    @Override
    public Status status(Board<Lamp> board) {
      return board.holds(Cell.parse("d1"), Lamp.ON) ? Status.won(0) : Status.turn(0);
    }
  }

  /** Takes a built-in game's id. */
  public static final class Impostor extends Sound {
    @Override
    public About about() {
      return About.of("takuzu", "Impostor", "Not what it says.");
    }
  }

  /** Cannot be made. */
  public static final class BadConstructor extends Sound {
    public BadConstructor() {
      throw new IllegalStateException("no fuse");
    }
  }

  /** Throws at any move. */
  public static final class BadRules extends Sound {
    @Override
    public Board<Lamp> play(Board<Lamp> board, Move move) {
      throw new IllegalStateException("no bulb");
    }
  }

  /** Throws as it paints. */
  public static final class BadRenderer extends Sound {
    @Override
    public void paintAbove(Pen pen, View<Board<Lamp>> view) {
      throw new AssertionError("no ink");
    }
  }

  /** Throws at any text, where it should refuse it. */
  public static final class BadNotation extends Sound implements Notation<Board<Lamp>> {
    @Override
    public Optional<Notation<Board<Lamp>>> notation() {
      return Optional.of(this);
    }

    @Override
    public String write(Board<Lamp> board) {
      return board.text();
    }

    @Override
    public Board<Lamp> read(String text, Deal deal) {
      throw new UnsupportedOperationException("to do");
    }
  }

  /** Never gives its hint, and takes no notice of an interrupt. */
  public static final class BadAdvisor extends Sound {
    @Override
    public Advisor<Board<Lamp>> advisor() {
      return new Advisor<>() {
        @Override
        public Optional<Hint> hint(Board<Lamp> board, Budget budget) {
          while (true) {
            Thread.interrupted();
            LockSupport.park();
          }
        }
      };
    }
  }
}
