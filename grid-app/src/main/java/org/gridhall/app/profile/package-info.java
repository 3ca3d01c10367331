/**
 * One person's settings, games and results. {@code Profile} is the way in. It hands a save to
 * {@code SeenDeals}, which adds the help that the deal has had, and then to {@code SaveFolders},
 * which picks its file. Rankings have no file: {@code Results} works them out from the finished
 * games.
 */
@NullMarked
package org.gridhall.app.profile;

import org.jspecify.annotations.NullMarked;
