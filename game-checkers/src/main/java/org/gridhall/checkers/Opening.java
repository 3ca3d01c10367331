package org.gridhall.checkers;

/** How a game begins. */
enum Opening {
  /** From the start that the rules give. */
  USUAL,
  /** After one of the {@link BalancedOpenings}. */
  BALANCED
}
