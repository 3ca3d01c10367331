package org.gridhall.app.play;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.gridhall.app.menu.DealFailure;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Start;
import org.jspecify.annotations.Nullable;

/**
 * Deals the next game on another thread, and says why when that, or anything else in a game's code,
 * fails.
 */
final class Dealer<S> {
  /** A deal that is quicker than this is not worth a word. */
  private static final Duration NOTICEABLE = Duration.ofMillis(250);

  private final Game<S> game;
  private final Scheduler scheduler;
  private final Consumer<Event> everyone;
  private Scheduler.@Nullable Job deal;
  private Scheduler.Job timer = Scheduler.Job.NONE;
  private boolean slow;
  private @Nullable DealFailure failure;

  Dealer(Game<S> game, Scheduler scheduler, Consumer<Event> everyone) {
    this.game = game;
    this.scheduler = scheduler;
    this.everyone = everyone;
  }

  boolean isDealing() {
    return deal != null;
  }

  boolean isSlow() {
    return slow;
  }

  /** Returns the action that deals what the game has suggested, after it refused a deal. */
  Optional<Action> instead() {
    return Optional.ofNullable(failure)
        .filter(last -> !last.instead().isEmpty())
        .map(
            last ->
                Action.of(ActionId.DEAL_INSTEAD, last.instead(), Action.Group.PANEL).asPrimary());
  }

  Map<String, String> suggestedOptions() {
    return Objects.requireNonNull(failure).state();
  }

  void deal(Map<String, String> options, Consumer<Start<S>> dealt) {
    deal(options, seed -> Start.deal(game, options, seed), dealt);
  }

  /** Takes another way to deal from a seed, and the options that its failure is reported with. */
  void deal(
      Map<String, String> options, LongFunction<Start<S>> fromSeed, Consumer<Start<S>> dealt) {
    cancel();
    timer = scheduler.after(NOTICEABLE, () -> slow = true);
    deal =
        scheduler.run(
            cancelled -> fromSeed.apply(Start.randomSeed()),
            start -> {
              cancel();
              dealt.accept(start);
            },
            cause -> {
              cancel();
              report(cause, options);
            });
  }

  void cancel() {
    if (deal != null) {
      deal.cancel();
    }
    timer.cancel();
    deal = null;
    slow = false;
    failure = null;
  }

  void report(Throwable cause, Map<String, String> options) {
    DealFailure explained = DealFailure.of(game, options, cause);
    failure = explained;
    everyone.accept(
        new Event.Failed(explained.title(), explained.text(), instead().stream().toList()));
  }
}
