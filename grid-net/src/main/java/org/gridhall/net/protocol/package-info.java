/** What the server and its clients say to each other; see {@code docs/network.md}. */
@NullMarked
package org.gridhall.net.protocol;

import org.jspecify.annotations.NullMarked;
