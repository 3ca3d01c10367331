package org.gridhall.net.room;

import java.time.Duration;

/** What a server bears; {@code docs/network.md} lists the same. */
public final class Limits {
  public static final int LONGEST_MESSAGE = 4096;

  static final int MESSAGES_PER_SECOND = 100;
  static final int MESSAGES_AT_ONCE = 400;
  static final int UNSENT_MESSAGES = 1000;
  static final int ROOMS = 5000;
  static final int CONNECTIONS = 5000;
  static final int CONNECTIONS_PER_SEAT = 4;
  static final int SPECTATORS = 20;
  static final int MOVES = 30_000;
  static final int DEALS_AT_ONCE = 2;
  static final int WAITING_DEALS = 100;
  static final int THINKERS = 4;
  static final Duration LONGEST_WORK = Duration.ofSeconds(20);
  static final Duration CLAIM_AFTER = Duration.ofSeconds(30);
  static final Duration SLEEP_AFTER = Duration.ofMinutes(2);
  static final Duration GIVE_WAY_AFTER = Duration.ofHours(1);
  static final Duration EXPIRE_AFTER = Duration.ofDays(7);

  private Limits() {}
}
