package org.gridhall.checkers.opponent;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntUnaryOperator;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * A result of 1, 0 or -1 for each number of the {@link EndgameIndex}, in two bits. The file lists
 * where each block starts, and then has the blocks, deflated one by one. So a search inflates only
 * those that it reaches, 32 MB at most.
 */
final class PackedResults {
  private static final int BLOCK = 1 << 16;
  private static final int PER_BYTE = 4;
  private static final int BLOCKS = (EndgameIndex.SIZE + BLOCK - 1) / BLOCK;
  private static final int HEADER = Integer.BYTES * BLOCKS;

  private final byte[] file;
  private final AtomicReferenceArray<byte[]> inflated = new AtomicReferenceArray<>(BLOCKS);

  PackedResults(byte[] file) {
    this.file = file;
  }

  /** Returns the file that holds these results. */
  static byte[] pack(IntUnaryOperator results) {
    ByteBuffer starts = ByteBuffer.allocate(HEADER);
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    byte[] deflated = new byte[BLOCK];
    for (int first = 0; first < EndgameIndex.SIZE; first += BLOCK) {
      byte[] block = new byte[BLOCK / PER_BYTE];
      for (int at = 0; at < Math.min(BLOCK, EndgameIndex.SIZE - first); at++) {
        block[at / PER_BYTE] |= (byte) ((results.applyAsInt(first + at) + 1) << shift(at));
      }
      Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
      deflater.setInput(block);
      deflater.finish();
      starts.putInt(HEADER + blocks.size());
      blocks.write(deflated, 0, deflater.deflate(deflated));
      deflater.end();
    }
    return ByteBuffer.allocate(HEADER + blocks.size())
        .put(starts.array())
        .put(blocks.toByteArray())
        .array();
  }

  int get(int index) {
    byte[] block = inflated.get(index / BLOCK);
    if (block == null) {
      block = inflate(index / BLOCK);
      inflated.set(index / BLOCK, block);
    }
    return (block[index % BLOCK / PER_BYTE] >> shift(index) & 3) - 1;
  }

  private byte[] inflate(int number) {
    int start = ByteBuffer.wrap(file).getInt(Integer.BYTES * number);
    byte[] block = new byte[BLOCK / PER_BYTE];
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(file, start, file.length - start);
      inflater.inflate(block);
      return block;
    } catch (DataFormatException damaged) {
      throw new IllegalStateException("The endgame tables are damaged", damaged);
    } finally {
      inflater.end();
    }
  }

  private static int shift(int index) {
    return 2 * (index % PER_BYTE);
  }
}
