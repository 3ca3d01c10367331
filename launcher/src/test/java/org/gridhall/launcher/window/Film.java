package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.search.Coach;
import org.junit.jupiter.api.Test;

/** Films a game for {@code docs/screenshots}, as a GIF. Its name keeps it out of the tests. */
class Film extends WindowTest {
  private static final long MILLIS_A_MOVE = 560;
  private static final long LAST_MILLIS = 2200;
  private static final int FRAME_MILLIS = 60;

  private final List<Frame> frames = new ArrayList<>();

  private record Frame(BufferedImage image, long takenAt) {}

  @Test
  void film() throws IOException, InterruptedException {
    storeSettings(old -> old.withWindow(800, 570, false));
    deal("noahsark", "width=6 height=6 kinds=6 seconds=120", 3);
    play(game("noahsark"));
    Path file = Files.createDirectories(Path.of("target", "screenshots")).resolve("noahsark.gif");
    write(file);
    assertThat(view().won()).isTrue();
  }

  private <S> void play(Game<S> game) throws InterruptedException {
    record(MILLIS_A_MOVE);
    try (Coach<S> coach = new Coach<>(game)) {
      while (!isOver()) {
        Move move = coach.choose(copyOf(game).visible(), Budget.of(Duration.ofSeconds(1)));
        move.cells().forEach(cell -> click(cell.toString()));
        wind(4);
        record(isOver() ? LAST_MILLIS : MILLIS_A_MOVE);
      }
    }
  }

  private void record(long millis) throws InterruptedException {
    for (long end = now() + millis; now() < end; ) {
      long began = now();
      frames.add(new Frame(IndexedImages.copy(fx(() -> stage.getScene().snapshot(null))), began));
      Thread.sleep(Math.max(0, began + FRAME_MILLIS - now()));
    }
  }

  /** A frame holds only the rectangle in which it differs from the one before. */
  private void write(Path file) throws IOException {
    Files.deleteIfExists(file);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
      IndexColorModel palette = palette();
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int index = 0; index < frames.size(); index++) {
        Frame frame = frames.get(index);
        Rectangle area = changed(index == 0 ? null : frames.get(index - 1).image, frame.image);
        long millis =
            index + 1 == frames.size()
                ? LAST_MILLIS
                : frames.get(index + 1).takenAt - frame.takenAt;
        BufferedImage part = IndexedImages.reduce(frame.image, area, palette);
        writer.writeToSequence(
            new IIOImage(part, null, metadata(writer, area, millis, index == 0)), null);
      }
      writer.endWriteSequence();
    }
  }

  /** One palette serves all frames, or a frame's rectangle would show in the whites. */
  private IndexColorModel palette() {
    return IndexedImages.palette(
        IntStream.range(0, frames.size())
            .filter(index -> index % 16 == 0 || index == frames.size() - 1)
            .mapToObj(index -> frames.get(index).image)
            .toList());
  }

  private static Rectangle changed(BufferedImage before, BufferedImage now) {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < now.getHeight(); y++) {
      for (int x = 0; x < now.getWidth(); x++) {
        if (before == null || before.getRGB(x, y) != now.getRGB(x, y)) {
          area.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return area.isEmpty() ? new Rectangle(0, 0, 1, 1) : area;
  }

  private static IIOMetadata metadata(
      ImageWriter writer, Rectangle area, long millis, boolean first) throws IOException {
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(
            ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_INT_RGB), null);
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    root.appendChild(
        node(
            "ImageDescriptor",
            "imageLeftPosition=%d imageTopPosition=%d imageWidth=%d imageHeight=%d interlaceFlag=FALSE"
                .formatted(area.x, area.y, area.width, area.height)));
    root.appendChild(
        node(
            "GraphicControlExtension",
            "disposalMethod=doNotDispose userInputFlag=FALSE transparentColorFlag=FALSE transparentColorIndex=0 delayTime="
                + millis / 10));
    if (first) {
      IIOMetadataNode forever =
          node("ApplicationExtension", "applicationID=NETSCAPE authenticationCode=2.0");
      forever.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forever);
    }
    metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
    return metadata;
  }

  private static IIOMetadataNode node(String name, String attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    Options.parse(attributes).forEach(node::setAttribute);
    return node;
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
