/** A game's rules page: Markdown, with boards drawn by its own renderer. */
@NullMarked
package org.gridhall.launcher.rules;

import org.jspecify.annotations.NullMarked;
