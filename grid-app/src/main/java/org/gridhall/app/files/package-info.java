/**
 * Users' files and pasted texts, turned into games and back. A file goes this way:
 *
 * <ol>
 *   <li>{@code GameFiles} is the way in, and {@code InputFile} holds the bytes and their text.
 *   <li>{@code FormatDetector} knows saves and share codes, and otherwise finds the file's game.
 *   <li>{@code GameReader} picks one of that game's formats, which gives a transcript of each game.
 *   <li>Each becomes a {@code GameSource}, which a list can show without replaying it.
 *   <li>When one is opened, its {@code GameLoader} sets up a table, and {@code TranscriptImport}
 *       plays the moves on it.
 * </ol>
 */
@NullMarked
package org.gridhall.app.files;

import org.jspecify.annotations.NullMarked;
