package org.gridhall.app.play;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Offer;
import org.gridhall.engine.table.Ending;
import org.jspecify.annotations.Nullable;

/** Offers of a draw, a take-back or a rematch, and their answers. Each holds for one position. */
final class Offers {
  /** Minds may change about a rematch, though the position never will. */
  private static final Duration REMATCH_AGAIN_AFTER = Duration.ofSeconds(30);

  private final CurrentGame<?> current;
  private final Scheduler scheduler;
  private final Set<Integer> awaited = new HashSet<>();
  private final Set<Offer> barred = new HashSet<>();
  private @Nullable Offer standing;
  private @Nullable Offer declined;
  private @Nullable Offer accepted;
  private Scheduler.Job timer = Scheduler.Job.NONE;
  private int version;

  Offers(CurrentGame<?> current, Scheduler scheduler) {
    this.current = current;
    this.scheduler = scheduler;
  }

  Optional<Offer> standing() {
    return Optional.ofNullable(standing);
  }

  Optional<Offer> declined() {
    return Optional.ofNullable(declined);
  }

  /** Returns the offer whose acceptance has led to this position. */
  Optional<Offer> accepted() {
    return Optional.ofNullable(accepted);
  }

  boolean mayMake(Offer offer) {
    return standing == null && !barred.contains(offer);
  }

  /** Returns the offer that one of these seats has yet to answer. */
  Optional<Offer> awaiting(List<Integer> seats) {
    return standing().filter(offer -> !Collections.disjoint(awaited, seats));
  }

  /** Asks the other seats. Where nobody else has a say, the offer is settled at once. */
  void make(Offer offer) {
    standing = offer;
    declined = null;
    accepted = null;
    awaited.clear();
    for (int seat : current.opponentsOf(offer.seat())) {
      if (offer.kind() == Offer.Kind.DRAW || current.holders().isHeld(seat)) {
        awaited.add(seat);
      }
      if (offer.kind() == Offer.Kind.DRAW && current.seating().players().get(seat).isComputer()) {
        askComputer(offer, seat);
      }
    }
    answer(List.of(), true);
  }

  /**
   * Takes the answer of some seats to the offer that stands. It needs all to accept, and one to
   * decline.
   */
  void answer(List<Integer> seats, boolean accepts) {
    Offer offer = Objects.requireNonNull(standing);
    seats.forEach(awaited::remove);
    if (!accepts) {
      decline(offer);
    } else if (awaited.isEmpty()) {
      carryOut(offer);
      clear();
      accepted = offer;
    }
  }

  /** Forgets all offers once the position has changed. */
  void follow() {
    if (version != current.turns().version()) {
      clear();
    }
  }

  void clear() {
    version = current.turns().version();
    timer.cancel();
    standing = null;
    declined = null;
    accepted = null;
    barred.clear();
  }

  /** Another seat may have declined by the time that it answers. */
  private void askComputer(Offer offer, int seat) {
    current
        .turns()
        .weighDraw(
            seat,
            accepts -> {
              if (offer.equals(standing)) {
                answer(List.of(seat), accepts);
              }
            });
  }

  private void decline(Offer offer) {
    standing = null;
    declined = offer;
    barred.add(offer);
    if (offer.kind() == Offer.Kind.REMATCH) {
      timer = scheduler.after(REMATCH_AGAIN_AFTER, () -> barred.remove(offer));
    }
  }

  private void carryOut(Offer offer) {
    switch (offer.kind()) {
      case DRAW ->
          current.turns().end(Ending.Cause.DRAW_AGREED, current.opponentsOf(offer.seat()).get(0));
      case TAKEBACK -> current.takeBack(List.of(offer.seat()));
      case REMATCH -> current.next().again();
    }
  }
}
