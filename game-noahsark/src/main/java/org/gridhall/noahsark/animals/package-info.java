/** The 26 animals and their portraits. */
@NullMarked
package org.gridhall.noahsark.animals;

import org.jspecify.annotations.NullMarked;
