package org.gridhall.net.protocol;

import java.time.Duration;

/** A server's limits, which {@code docs/reference/server.md} lists too. */
public final class Limits {
  public static final int LONGEST_MESSAGE = 4096;
  public static final int MESSAGES_PER_SECOND = 100;
  public static final int MESSAGES_AT_ONCE = 400;
  public static final int UNSENT_MESSAGES = 1000;
  public static final int CONNECTIONS = 5000;

  public static final int ROOMS = 5000;
  public static final int CONNECTIONS_PER_SEAT = 4;
  public static final int SPECTATORS = 20;
  public static final Duration UNLOAD_AFTER = Duration.ofMinutes(2);
  public static final Duration GIVE_WAY_AFTER = Duration.ofHours(1);
  public static final Duration EXPIRE_AFTER = Duration.ofDays(7);
  public static final Duration AWAIT_PLAYERS_FOR = Duration.ofDays(365);

  public static final int DEALS_AT_ONCE = 2;
  public static final int WAITING_DEALS = 100;
  public static final int SEARCHES_AT_ONCE = 4;
  public static final int ANALYSES_AT_ONCE = 1;
  public static final Duration LONGEST_ANALYSIS = Duration.ofSeconds(10);
  public static final Duration ANALYSIS_WHILE_OTHERS_WAIT = Duration.ofSeconds(1);
  public static final Duration LONGEST_WORK = Duration.ofSeconds(20);

  public static final int PROFILES_IN_MEMORY = 6000;
  public static final int OPEN_GAMES = 1000;
  public static final int OPEN_GAMES_PER_PROFILE = 8;
  public static final int UPLOAD_MEGABYTES = 2;
  public static final int UPLOAD_MEGABYTES_IN_ALL = 8;

  private Limits() {}
}
