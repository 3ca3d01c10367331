/** Finds the games, built in or in plugins, and keeps a bad plugin from harming the others. */
@NullMarked
package org.gridhall.engine.catalog;

import org.jspecify.annotations.NullMarked;
