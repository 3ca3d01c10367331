package org.gridhall.app.store;

import org.gridhall.engine.text.Text;

/** A stored file that cannot be used. */
public final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Text reason;
  private final boolean damaged;

  private UnreadableException(Text reason, boolean damaged) {
    super(reason.toString());
    this.reason = reason;
    this.damaged = damaged;
  }

  static UnreadableException damaged(Text reason) {
    return new UnreadableException(reason, true);
  }

  static UnreadableException fromNewerVersion() {
    return new UnreadableException(Text.of("store.newerVersion"), false);
  }

  /** Returns why, as a clause. */
  public Text reason() {
    return reason;
  }

  public boolean isDamaged() {
    return damaged;
  }
}
