package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** Photographs every screen for {@code docs/screenshots}. Its name keeps it out of the tests. */
class Screenshots extends Tour {
  @Test
  void photograph() throws IOException {
    Path shots = Files.createDirectories(Path.of("target", "screenshots"));
    walk(
        Integer.getInteger("width", 1080),
        Integer.getInteger("height", 720),
        Boolean.getBoolean("dark"),
        Integer.getInteger("zoom", 100),
        name -> write(stage.getScene().snapshot(null), shots.resolve(name + ".png")));
    assertThat(shots.resolve("picker.png")).exists();
  }

  @Override
  void awaitReview() {
    Awaitility.await().atMost(Duration.ofMinutes(2)).until(() -> !shows("#review-stop"));
  }

  private static void write(Image image, Path file) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    copy.setRGB(0, 0, width, height, pixels, 0, width);
    try {
      ImageIO.write(copy, "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
