package org.gridhall.packages;

/** Stops the build, with a sentence that says what to mend. */
final class PackagingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  PackagingException(String message) {
    super(message);
  }
}
