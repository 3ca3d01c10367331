package org.gridhall.launcher.sound;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.gridhall.app.view.Event;
import org.gridhall.engine.threads.Daemons;

/** Plays cues off the window's thread. Where there is no audio device, it is silent. */
@Singleton
public class Speaker {
  /** Looking for a device is slow, and headphones may be plugged in later. */
  private static final Duration LOOK_AGAIN_AFTER = Duration.ofSeconds(5);

  private volatile long silentUntil = System.nanoTime();

  /** One cue may wait; a newer one takes its place, so that sound never lags behind fast play. */
  private final Executor player =
      new ThreadPoolExecutor(
          0,
          1,
          5,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(1),
          Daemons.named("sound"),
          new ThreadPoolExecutor.DiscardOldestPolicy());

  @Inject
  Speaker() {}

  public void play(Event.Cue cue) {
    if (System.nanoTime() - silentUntil >= 0) {
      player.execute(() -> sound(Chime.of(cue)));
    }
  }

  /** Opens the device for each cue, so that it is free while nothing sounds. */
  private void sound(Chime chime) {
    AudioFormat format = new AudioFormat(Chime.SAMPLES_A_SECOND, Short.SIZE, 1, true, true);
    try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
      byte[] samples = chime.samples();
      line.open(format);
      line.start();
      line.write(samples, 0, samples.length);
      line.drain();
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
      silentUntil = System.nanoTime() + LOOK_AGAIN_AFTER.toNanos();
    }
  }
}
