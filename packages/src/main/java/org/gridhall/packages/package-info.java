/** Makes the packages. The build runs this code; none of it is shipped. */
@NullMarked
package org.gridhall.packages;

import org.jspecify.annotations.NullMarked;
