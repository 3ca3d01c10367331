/** What is kept on disk: games in progress, finished games and settings. */
@NullMarked
package org.gridhall.engine.store;

import org.jspecify.annotations.NullMarked;
