package org.gridhall.net.protocol;

/** The {@code error} message. After a fatal one, reconnecting is no use. */
public record Refusal(String type, String code, String text, boolean fatal) {
  public static Refusal of(String code, String text, boolean fatal) {
    return new Refusal("error", code, text, fatal);
  }
}
