/** What the host's background threads have in common. */
@NullMarked
package org.gridhall.engine.threads;

import org.jspecify.annotations.NullMarked;
