package org.gridhall.engine.catalog;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a compiled class needs, from its constant pool (The JVM Specification, section 4.4). */
final class ClassFile {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int VERSION_BEFORE_JAVA_1 = 44;

  private final int java;
  private final Constant[] pool;

  /** A field, a method or a constructor of some class. */
  record Member(String owner, String name, String descriptor) {}

  private enum Kind {
    CLASS,
    MEMBER,
    OTHER
  }

  /** An entry of the pool: a text, or the numbers of up to two other entries. */
  private record Constant(Kind kind, String text, int first, int second) {}

  ClassFile(byte[] code) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
    if (in.readInt() != MAGIC) {
      throw new IOException("Not a class file");
    }
    in.skipNBytes(2);
    java = in.readUnsignedShort() - VERSION_BEFORE_JAVA_1;
    pool = new Constant[isTooNew() ? 0 : in.readUnsignedShort()];
    int index = 1;
    while (index < pool.length) {
      int tag = in.readUnsignedByte();
      pool[index] = constant(tag, in);
      boolean takesTwoPlaces = tag == 5 || tag == 6;
      index += takesTwoPlaces ? 2 : 1;
    }
  }

  /** Returns the release of Java that the class was compiled for. */
  int java() {
    return java;
  }

  boolean isTooNew() {
    return java > Runtime.version().feature();
  }

  /** Returns the names of the classes that it refers to. */
  List<String> classes() {
    return all(Kind.CLASS).stream().map(this::className).toList();
  }

  List<Member> members() {
    return all(Kind.MEMBER).stream().map(this::member).toList();
  }

  private Member member(Constant reference) {
    Constant nameAndType = pool[reference.second];
    return new Member(
        className(pool[reference.first]),
        pool[nameAndType.first].text,
        pool[nameAndType.second].text);
  }

  private String className(Constant type) {
    return pool[type.first].text.replace('/', '.');
  }

  private List<Constant> all(Kind kind) {
    List<Constant> found = new ArrayList<>();
    for (Constant constant : pool) {
      if (constant != null && constant.kind == kind) {
        found.add(constant);
      }
    }
    return found;
  }

  private static Constant constant(int tag, DataInputStream in) throws IOException {
    return switch (tag) {
      case 1 -> new Constant(Kind.OTHER, in.readUTF(), 0, 0);
      case 7 -> new Constant(Kind.CLASS, "", in.readUnsignedShort(), 0);
      case 9, 10, 11 -> pair(Kind.MEMBER, in);
      case 3, 4, 12, 17, 18 -> pair(Kind.OTHER, in);
      case 8, 16, 19, 20 -> skipped(2, in);
      case 15 -> skipped(3, in);
      case 5, 6 -> skipped(8, in);
      default -> throw new IOException("Unknown kind of constant: " + tag);
    };
  }

  private static Constant pair(Kind kind, DataInputStream in) throws IOException {
    return new Constant(kind, "", in.readUnsignedShort(), in.readUnsignedShort());
  }

  private static Constant skipped(int bytes, DataInputStream in) throws IOException {
    in.skipNBytes(bytes);
    return new Constant(Kind.OTHER, "", 0, 0);
  }
}
