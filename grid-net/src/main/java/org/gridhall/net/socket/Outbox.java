package org.gridhall.net.socket;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.jspecify.annotations.Nullable;

/**
 * What waits for a client while its last update is under way: only the newest view, and the events.
 */
final class Outbox {
  /** These are large or soon stale, so one takes the place of another that still waits. */
  private static final Set<Class<? extends Event>> NEWEST_ONLY =
      Set.of(Event.File.class, Event.Image.class, Event.Sound.class);

  private final LongSupplier nanoTime;
  private final List<Event> events = new ArrayList<>();
  private @Nullable GameView view;
  private @Nullable Snapshot snapshot;
  private long shownAt;
  private boolean changed;
  private boolean sending;

  Outbox(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  synchronized @Nullable GameView view() {
    return view;
  }

  synchronized void add(GameView newest) {
    view = newest;
    shownAt = nanoTime.getAsLong();
    changed = true;
  }

  /** Takes a snapshot to send with the next update. */
  synchronized void add(Snapshot newest) {
    snapshot = newest;
  }

  /** Returns how many events wait now. */
  synchronized int add(Event event) {
    if (NEWEST_ONLY.contains(event.getClass())) {
      events.removeIf(event.getClass()::isInstance);
    }
    events.add(event);
    return events.size();
  }

  /**
   * Returns all that waits; null if nothing does, or the last update has not been {@link
   * #delivered}.
   */
  synchronized MessageCodec.@Nullable Update take() {
    if (sending || (!changed && events.isEmpty())) {
      return null;
    }
    MessageCodec.Update update =
        new MessageCodec.Update(
            view == null ? null : aged(view), changed, snapshot, List.copyOf(events));
    sending = true;
    changed = false;
    events.clear();
    return update;
  }

  synchronized void delivered() {
    sending = false;
  }

  private GameView aged(GameView shown) {
    return shown.withClock(
        shown.clock().after(TimeUnit.NANOSECONDS.toMillis(nanoTime.getAsLong() - shownAt)));
  }
}
