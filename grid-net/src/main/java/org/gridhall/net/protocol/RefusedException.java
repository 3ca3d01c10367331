package org.gridhall.net.protocol;

import java.util.concurrent.CompletionException;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Refusal.Code;

/** A request that is turned down, with one of the protocol's codes and a sentence. */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Code code;
  private final transient Text text;
  private final boolean fatal;

  public RefusedException(Code code, Text text) {
    this(code, text, false);
  }

  private RefusedException(Code code, Text text, boolean fatal) {
    super(text.toString(), null, false, false);
    this.text = text;
    this.code = code;
    this.fatal = fatal;
  }

  /** Returns a refusal after which reconnecting is no use. */
  public static RefusedException fatal(Code code, Text text) {
    return new RefusedException(code, text, true);
  }

  public static RefusedException noRoom() {
    return fatal(Code.NO_ROOM, Text.of("net.noRoom"));
  }

  public static RefusedException otherProtocol(int version) {
    return fatal(
        Code.PROTOCOL, Text.of("net.otherProtocol", Protocol.VERSION, String.valueOf(version)));
  }

  public static RefusedException of(Throwable failure) {
    return of(failure, Code.FAILED);
  }

  /**
   * Gives bad input a code. Only it explains itself: the words of any other failure might hold a
   * secret.
   */
  public static RefusedException of(Throwable failure, Code ifBadInput) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return of(failure.getCause(), ifBadInput);
    }
    if (failure instanceof RefusedException refused) {
      return refused;
    }
    return failure instanceof BadInputException bad
        ? new RefusedException(ifBadInput, Text.of(bad))
        : new RefusedException(
            Code.FAILED, Text.of("net.failed", failure.getClass().getSimpleName()));
  }

  public Code code() {
    return code;
  }

  public Text text() {
    return text;
  }

  public RefusedException asFatal() {
    return fatal(code, text());
  }

  public Refusal refusal() {
    return Refusal.of(code, text, fatal);
  }
}
