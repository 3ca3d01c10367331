/**
 * One game in progress. Start at {@link org.gridhall.engine.table.Table}: it has the {@code
 * Referee} check each move, and keeps the {@code GameRecord} and the {@code GameClock}.
 */
@NullMarked
package org.gridhall.engine.table;

import org.jspecify.annotations.NullMarked;
