package org.gridhall.launcher.board;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import org.gridhall.core.Colour;
import org.gridhall.engine.paint.DrawOp;
import org.gridhall.engine.paint.Frame;
import org.gridhall.engine.paint.Outline;
import org.gridhall.engine.paint.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a frame shows, in a form that is quick to compare with the last one: a tile is one
 * item however many shapes it has, and a layer that has not changed gives the same items again.
 */
final class DisplayList implements Surface {
  private final boolean stamps;
  private List<Item> items = new ArrayList<>();
  private IdentityHashMap<List<DrawOp>, Recording> recordings = new IdentityHashMap<>();
  private IdentityHashMap<List<DrawOp>, Recording> earlier = new IdentityHashMap<>();
  private double cellPixels = USUAL_CELL;

  /** Something to draw. Equal items paint the same pixels. */
  sealed interface Item {
    /** Returns a rectangle that holds it, in cells. */
    Rectangle2D bounds();
  }

  /** One shape or text, which is bold unless it is light. */
  record Single(DrawOp op, boolean light, Rectangle2D bounds) implements Item {}

  /** An upright tile of the full size, with its square's corner at a point. */
  record Stamp(TileImage tile, double x, double y, Rectangle2D bounds) implements Item {}

  /** What has been worked out for a list of shapes. */
  private static final class Recording {
    @Nullable TileImage tile;
    @Nullable Frame frame;
    List<Item> items = List.of();
  }

  /** Takes whether tiles become stamps, which pays only if many frames follow. */
  DisplayList(boolean stamps) {
    this.stamps = stamps;
  }

  List<Item> of(Consumer<Surface> painting, double cell) {
    cellPixels = cell;
    items = new ArrayList<>(items.size());
    earlier = recordings;
    recordings = new IdentityHashMap<>();
    painting.accept(this);
    earlier.clear();
    return items;
  }

  @Override
  public double cellPixels() {
    return cellPixels;
  }

  @Override
  public void fill(Outline outline, Frame frame, Colour colour) {
    add(new DrawOp.Figure(outline, frame, colour, 0), false);
  }

  @Override
  public void stroke(Outline outline, Frame frame, Colour colour, double width) {
    if (width > 0) {
      add(new DrawOp.Figure(outline, frame, colour, width), false);
    }
  }

  @Override
  public void text(String text, double x, double y, double size, Colour colour) {
    add(new DrawOp.Label(text, x, y, size, colour), false);
  }

  @Override
  public void lightText(String text, double x, double y, double size, Colour colour) {
    add(new DrawOp.Label(text, x, y, size, colour), true);
  }

  @Override
  public void replay(List<DrawOp> ops, Frame frame) {
    if (ops.isEmpty()) {
      return;
    }
    Recording known = recordings.computeIfAbsent(ops, this::recordingOf);
    TileImage tile = known.tile;
    if (tile != null && frame.scaleX() == 1 && frame.scaleY() == 1 && frame.opacity() == 1) {
      items.add(new Stamp(tile, frame.x(), frame.y(), tile.boundsAt(frame.x(), frame.y())));
    } else if (frame.equals(known.frame)) {
      items.addAll(known.items);
    } else {
      int start = items.size();
      Surface.super.replay(ops, frame);
      known.frame = frame;
      known.items = List.copyOf(items.subList(start, items.size()));
    }
  }

  private Recording recordingOf(List<DrawOp> ops) {
    Recording known = earlier.get(ops);
    if (known == null) {
      known = new Recording();
      known.tile = stamps ? TileImage.of(ops).orElse(null) : null;
    }
    return known;
  }

  private void add(DrawOp op, boolean light) {
    items.add(new Single(op, light, DrawOps.bounds(op)));
  }
}
