/** The study board: variations, the engine, the review, problems, and setting up a position. */
@NullMarked
package org.gridhall.app.study;

import org.jspecify.annotations.NullMarked;
