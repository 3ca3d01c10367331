package org.gridhall.launcher.window;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

/** Reduces pictures to 256 colours, which a GIF needs and which makes a PNG much smaller. */
final class IndexedImages {
  private static final int HIGH_BITS = 0xF8F8F8;

  private IndexedImages() {}

  static BufferedImage copy(Image shot) {
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
  }

  /** Returns the commonest colours. Of several that look alike, only the commonest counts. */
  static IndexColorModel palette(List<BufferedImage> images) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (BufferedImage image : images) {
      for (int colour :
          image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())) {
        counts.merge(colour, 1, Integer::sum);
      }
    }
    Set<Integer> taken = new HashSet<>();
    int[] colours =
        counts.entrySet().stream()
            .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
            .mapToInt(Map.Entry::getKey)
            .filter(colour -> taken.add(colour & HIGH_BITS))
            .limit(256)
            .toArray();
    return new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  static BufferedImage reduce(BufferedImage image, Rectangle area, IndexColorModel palette) {
    BufferedImage part =
        new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette);
    part.setRGB(
        0,
        0,
        area.width,
        area.height,
        image.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width),
        0,
        area.width);
    return part;
  }
}
