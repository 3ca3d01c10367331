/**
 * The stored files: their formats, and safe reading and writing. {@code Saves} turns a session into
 * a {@code SavedGame} and back, and {@code StoredJson} turns that into bytes. {@code DataFolder}
 * writes them, and keeps in memory what the disk refuses. Below it, {@code PrivateFiles} sets the
 * permissions and {@code AtomicFile} replaces a file in one step.
 */
@NullMarked
package org.gridhall.app.store;

import org.jspecify.annotations.NullMarked;
