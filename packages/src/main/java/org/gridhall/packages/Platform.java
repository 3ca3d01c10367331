package org.gridhall.packages;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Optional;

/** A system and a processor for which JavaFX is published. */
enum Platform {
  LINUX_X64("linux"),
  LINUX_ARM64("linux-aarch64"),
  MACOS_X64("mac"),
  MACOS_ARM64("mac-aarch64"),
  WINDOWS_X64("win");

  // The first bytes of each system's binaries, read as little-endian numbers.
  private static final int ELF = 0x464c457f;
  private static final int MACH_O_64 = 0xfeedfacf;
  private static final short MS_DOS = 0x5a4d;

  private final String classifier;

  Platform(String classifier) {
    this.classifier = classifier;
  }

  /** Reads from a program's or a library's header what it runs on; empty if on none of these. */
  static Optional<Platform> ofBinary(byte[] binary) {
    ByteBuffer header = ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN);
    if (binary.length < 64) {
      return Optional.empty();
    }
    if (header.getInt(0) == ELF) {
      return switch (header.getShort(18)) { // e_machine
        case 62 -> Optional.of(LINUX_X64);
        case 183 -> Optional.of(LINUX_ARM64);
        default -> Optional.empty();
      };
    }
    if (header.getInt(0) == MACH_O_64) {
      return switch (header.getInt(4)) { // cputype
        case 0x01000007 -> Optional.of(MACOS_X64);
        case 0x0100000c -> Optional.of(MACOS_ARM64);
        default -> Optional.empty();
      };
    }
    if (header.getShort(0) == MS_DOS) {
      int machine = header.getInt(60) + 4; // follows the PE signature, to which byte 60 points
      if (machine > 0 && machine < binary.length - 1 && header.getChar(machine) == 0x8664) {
        return Optional.of(WINDOWS_X64);
      }
    }
    return Optional.empty();
  }

  /** Returns JavaFX's name for this platform on Maven Central. */
  String classifier() {
    return classifier;
  }

  /** Returns the platform as a package's name gives it, such as {@code macos-arm64}. */
  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isLinux() {
    return this == LINUX_X64 || this == LINUX_ARM64;
  }

  boolean isWindows() {
    return this == WINDOWS_X64;
  }
}
