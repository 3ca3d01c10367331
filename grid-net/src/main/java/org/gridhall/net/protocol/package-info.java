/** What the server and its clients say to each other; see {@code docs/reference/protocol.md}. */
@NullMarked
package org.gridhall.net.protocol;

import org.jspecify.annotations.NullMarked;
