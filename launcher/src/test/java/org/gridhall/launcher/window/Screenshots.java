package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** Photographs every screen for {@code docs/screenshots}. Its name keeps it out of the tests. */
class Screenshots extends Tour {
  private static final String ONLY = System.getProperty("only", ".*");

  @Override
  boolean wants(String stop) {
    return stop.matches(ONLY);
  }

  @Test
  void photograph() throws IOException {
    Path shots = Files.createDirectories(Path.of("target", "screenshots"));
    walk(
        Integer.getInteger("width", 1080),
        Integer.getInteger("height", 720),
        Boolean.getBoolean("dark"),
        Integer.getInteger("zoom", 100),
        name -> write(stage.getScene().snapshot(null), shots.resolve(name + ".png")));
    visitTheRest();
    if (Stream.of("room", "invitation", "waiting").anyMatch(stop -> wants("friend-" + stop))) {
      inviteAFriend();
    }
    assertThat(shots).isNotEmptyDirectory();
  }

  private void visitTheRest() {
    fx(() -> navigator().showDailies());
    stop("dailies");
    fx(() -> navigator().showSetup("checkers"));
    choose("#setup-position");
    stop("position-editor");
  }

  private void inviteAFriend() {
    fx(() -> navigator().showPicker());
    choose("#card-checkers");
    choose("#setup-friend");
    stop("friend-room");
    choose("#friend-open");
    awaitShown("#invitation-link");
    stop("friend-invitation");
    type(KeyCode.ESCAPE);
    stop("friend-waiting");
  }

  /** Only Othello's review is in the docs, and a whole one takes many seconds. */
  @Override
  void awaitReview() {
    if (view().ref().game().equals("othello")) {
      Awaitility.await().atMost(Duration.ofMinutes(2)).until(() -> !shows("#action-judge"));
    } else {
      super.awaitReview();
    }
  }

  private static void write(Image image, Path file) {
    try {
      BufferedImage copy = IndexedImages.copy(image);
      Rectangle all = new Rectangle(copy.getWidth(), copy.getHeight());
      ImageIO.write(
          IndexedImages.reduce(copy, all, IndexedImages.palette(List.of(copy))),
          "png",
          file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
