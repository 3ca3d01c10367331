/** The Java client of a room. It never makes its caller wait for the network. */
@NullMarked
package org.gridhall.net.client;

import org.jspecify.annotations.NullMarked;
