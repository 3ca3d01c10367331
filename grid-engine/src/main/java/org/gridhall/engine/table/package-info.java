/** One game in progress: its start, its checked moves and its clock. */
@NullMarked
package org.gridhall.engine.table;

import org.jspecify.annotations.NullMarked;
