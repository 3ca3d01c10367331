package org.gridhall.net.profile;

/** How many anonymous profiles a server keeps, and how much of its disk they may take. */
public record Quota(int profiles, long bytesEach, long bytesInAll) {
  public static final Quota USUAL =
      new Quota(10_000, 20 * ProfileFolders.MEGABYTE, 4000 * ProfileFolders.MEGABYTE);

  /** For the guests of a window. */
  public static final Quota GUESTS =
      new Quota(USUAL.profiles, USUAL.bytesEach, 100 * ProfileFolders.MEGABYTE);
}
