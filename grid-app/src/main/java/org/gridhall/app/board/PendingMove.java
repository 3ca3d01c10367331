package org.gridhall.app.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.Command;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** The move that one screen is entering, and the answer to its last gesture. */
public final class PendingMove<S> {
  private final Game<S> game;

  private MoveEntry<S> entry;
  private boolean oneClick;
  private @Nullable Remark reply;
  private GestureEffect.@Nullable OfferVerbs palette;

  public PendingMove(Game<S> game, S visible) {
    this.game = game;

    this.entry = new MoveEntry<>(game, visible);
  }

  public MoveEntry<S> entry() {
    return entry;
  }

  /** Starts over in another position. */
  public void begin(S visible) {
    entry = new MoveEntry<>(game, visible);
    reply = null;
    palette = null;
  }

  public void follow(Choices preferences) {
    oneClick =
        preferences.texts().containsKey(Controls.ONE_CLICK.key())
            && preferences.get(Controls.ONE_CLICK);
  }

  /** Takes a gesture, and returns the move that it completes. */
  public Optional<Move> enter(Command gesture) {
    entry.setOneClick(oneClick);
    boolean wasBegun = entry.isBegun();
    GestureEffect effect = effectOf(gesture);
    // Who was refused a piece may still press its goal, and should be able to read the reason.
    boolean idle = effect instanceof GestureEffect.None && !wasBegun && !entry.isBegun();
    if (!idle) {
      reply = effect instanceof GestureEffect.Refuse refuse ? Remark.of(refuse.reason()) : null;
    }
    palette = effect instanceof GestureEffect.OfferVerbs offer ? offer : null;
    return effect instanceof GestureEffect.Play play ? Optional.of(play.move()) : Optional.empty();
  }

  public void setReply(@Nullable Remark remark) {
    reply = remark;
  }

  /** Returns the answer to the last gesture, or asks for the second click. */
  public Optional<Remark> remark() {
    return Optional.ofNullable(reply)
        .or(
            () ->
                entry
                    .armed()
                    .map(
                        armed ->
                            Remark.news(
                                Text.joined(
                                    " ",
                                    List.of(
                                        Text.of(armed.phrase()), Text.of("play.confirmClick"))))));
  }

  public BoardView.@Nullable Palette palette() {
    return palette == null
        ? null
        : new BoardView.Palette(
            palette.cell(),
            palette.verbs().stream()
                .map(verb -> new Choice(verb, MoveButtons.label(game, verb)))
                .toList());
  }

  public void setPalette(GestureEffect.@Nullable OfferVerbs verbs) {
    palette = verbs;
  }

  public boolean isBegun() {
    return entry.isBegun() || palette != null;
  }

  /** Drops the partial move and the palette. */
  public void dismiss() {
    entry.cancel();
    palette = null;
  }

  /** Returns the marks of the legal moves, the partial one and the one under the pointer. */
  public Map<Mark, List<Cell>> marks(
      BoardStyle style, MoveStarts starts, Optional<Preview> preview) {
    Map<Mark, List<Cell>> marks = new EnumMap<>(Mark.class);
    if (style.showsLegalMoves() && !entry.isBegun()) {
      marks.put(Mark.LEGAL, starts.legal());
      marks.put(Mark.MOVABLE, starts.movable());
    }
    marks.put(Mark.TARGET, style.showsTargets() ? entry.targets() : List.of());
    marks.put(Mark.PATH, palette == null ? entry.path() : List.of(palette.cell()));
    List<Cell> armed = entry.armed().map(Preview::cells).orElse(List.of());
    marks.put(Mark.ARMED, armed);
    preview
        .filter(one -> !Set.copyOf(armed).containsAll(one.cells()))
        .ifPresent(one -> marks.put(Mark.PREVIEW, one.cells()));
    return marks;
  }

  private GestureEffect effectOf(Command gesture) {
    if (gesture instanceof Command.PressCell press) {
      return entry.press(press.cell(), press.press());
    } else if (gesture instanceof Command.PressEither press) {
      return entry.pressEither(press.cell());
    } else if (gesture instanceof Command.Choose choice) {
      // A remote screen may send any text, and only such a word can be a move's verb.
      return choice.verb().matches("[a-z0-9]*")
          ? entry.choose(choice.cell(), choice.verb())
          : new GestureEffect.None();
    } else if (gesture instanceof Command.Key key) {
      return entry.key(key.cell(), key.key());
    } else if (gesture instanceof Command.Do action) {
      switch (action.id()) {
        case BACK -> entry.back();
        case DISMISS -> entry.cancel();
        default -> {
          return entry.playWithoutCells(action.argument());
        }
      }
    }
    return new GestureEffect.None();
  }
}
