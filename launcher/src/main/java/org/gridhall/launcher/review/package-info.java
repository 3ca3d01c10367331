/** The review of a game: its moves one by one, their verdicts, and a graph of how it stood. */
@NullMarked
package org.gridhall.launcher.review;

import org.jspecify.annotations.NullMarked;
