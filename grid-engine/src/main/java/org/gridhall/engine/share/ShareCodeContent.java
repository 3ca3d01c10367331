package org.gridhall.engine.share;

import java.util.Map;

/**
 * What a share code holds. An empty text stands for none.
 *
 * @param position the start's position text
 * @param fingerprint the start's fingerprint, for a game without position texts
 * @param seed 0 where it does not matter
 */
record ShareCodeContent(
    String position, String fingerprint, Map<String, String> options, String firstMove, long seed) {
  static final ShareCodeContent BLANK = new ShareCodeContent("", "", Map.of(), "", 0);
}
