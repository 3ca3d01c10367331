/** Games in files and pasted text: saves, share codes, positions and other programs' formats. */
@NullMarked
package org.gridhall.engine.files;

import org.jspecify.annotations.NullMarked;
