/**
 * Tests for a game, on JUnit 5. Extend {@link org.gridhall.testkit.GameConformance} to check what
 * every game must do, and write your own rules' tests as diagrams with {@link
 * org.gridhall.testkit.Scenario}.
 */
@NullMarked
package org.gridhall.testkit;

import org.jspecify.annotations.NullMarked;
