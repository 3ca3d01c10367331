/**
 * The plugin API: everything that a game depends on.
 *
 * <p>A game is pure rules plus a drawing. Implement {@link org.gridhall.core.Game}, name the class
 * in {@code META-INF/services/org.gridhall.core.Game}, and the host supplies the rest: input, undo,
 * clocks, opponents and the command line.
 *
 * <p>Plugins implement {@code Tile}, and {@code Game}, {@code Rules} and {@code Renderer} (all
 * three at once as a {@link org.gridhall.core.SimpleGame}), and may implement {@code Controls},
 * {@code Notation} and {@code Advisor}. The host implements {@code Pen}, {@code Shape} and {@code
 * View}. All other types are values, made by their factories.
 */
@NullMarked
package org.gridhall.core;

import org.jspecify.annotations.NullMarked;
