/** What play and study share: the drawing, the move being entered, and the move list. */
@NullMarked
package org.gridhall.app.board;

import org.jspecify.annotations.NullMarked;
