package org.gridhall.app.view;

import org.gridhall.core.Level;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param side the seat's name in the game
 * @param caption the side and the computer's level, unless the name says it all; among three seats
 *     or more, also the place at the end
 * @param level null for a person
 * @param icon the seat's tile, if the game has one
 * @param score null in a game without any
 * @param banked the player's total in a match before this game
 * @param total likewise with this game
 * @param match that total in words; empty unless a match is played
 * @param taken false while a room's seat waits for someone
 */
public record PlayerView(
    Text side,
    Text name,
    Text caption,
    @Nullable Level level,
    @Nullable Sprite icon,
    @Nullable Integer score,
    int banked,
    int total,
    Text match,
    boolean toMove,
    boolean taken,
    boolean connected) {}
