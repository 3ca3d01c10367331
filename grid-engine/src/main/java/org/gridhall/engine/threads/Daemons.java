package org.gridhall.engine.threads;

import java.util.concurrent.ThreadFactory;

/** Makes threads that do not keep the program alive. */
public final class Daemons {
  private Daemons() {}

  public static ThreadFactory named(String job) {
    return task -> {
      Thread thread = new Thread(task, "gridhall-" + job);
      thread.setDaemon(true);
      return thread;
    };
  }
}
