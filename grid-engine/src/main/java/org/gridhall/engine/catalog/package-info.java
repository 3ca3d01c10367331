/** Finds the games: those built in, and those in the plugins folder. */
@NullMarked
package org.gridhall.engine.catalog;

import org.jspecify.annotations.NullMarked;
