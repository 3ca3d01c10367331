package org.gridhall.packages;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Wraps a PNG of 256×256 pixels as an icon for Windows or macOS. */
final class Icons {
  private Icons() {}

  static byte[] ico(byte[] png) {
    int headers = 22;
    byte[] file = new byte[headers + png.length];
    ByteBuffer icon = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    icon.putShort((short) 0).putShort((short) 1).putShort((short) 1); // an icon, of one image
    icon.putInt(0); // a width and a height of 0 mean 256; no palette
    icon.putShort((short) 1).putShort((short) 32); // planes, bits a pixel
    icon.putInt(png.length).putInt(headers).put(png);
    return file;
  }

  static byte[] icns(byte[] png) {
    int header = 8;
    byte[] file = new byte[2 * header + png.length];
    ByteBuffer icon = ByteBuffer.wrap(file);
    icon.put("icns".getBytes(US_ASCII)).putInt(file.length);
    icon.put("ic08".getBytes(US_ASCII)).putInt(header + png.length); // the type for 256×256
    icon.put(png);
    return file;
  }
}
