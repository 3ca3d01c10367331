package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.gridhall.app.view.ClockView;
import org.gridhall.launcher.widgets.Delay;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The clock's face, which counts on by itself between views. */
final class ClockLabel {

  private final Label view = Widgets.styled(new Label(), "clock");
  private final Delay tick = new Delay();
  private @Nullable ClockView shown;

  ClockLabel(String id) {
    view.setId(id);
    view.setMinWidth(Region.USE_PREF_SIZE);
  }

  Node view() {
    return view;
  }

  /** Nobody knows what the clock does while the connection is lost, so it stands. */
  void show(ClockView clock, boolean online) {
    if (!online) {
      stop();
    } else if (!clock.equals(shown)) {
      shown = clock;

      tick.cancel();
      count(clock, System.nanoTime());
    }
  }

  void stop() {
    shown = null;
    tick.cancel();
  }

  /** Wakes just as the second changes, and not at all while the clock stands. */
  private void count(ClockView clock, long cameAt) {
    long later = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - cameAt);
    view.setText(clock.face(later).words());
    view.pseudoClassStateChanged(Styles.STATE_DANGER, clock.isRunningOut(later));
    if (clock.running()) {
      tick.start(Duration.ofMillis(clock.untilChange(later)), () -> count(clock, cameAt));
    }
  }
}
