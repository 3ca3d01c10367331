package org.gridhall.net.socket;

/** What carries messages to one client. No call waits, and any thread may make it. */
public interface Transport {
  /** Sends a message after those before it, and says when it has left or has failed to. */
  void send(String message, Runnable done);

  /** Closes the connection in good order. */
  void close();

  /** Drops the connection at once. */
  void abort();
}
