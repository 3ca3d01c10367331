package org.gridhall.net.profile;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Ticket;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;

/** A profile as one request or one socket uses it. It stays in memory until this is closed. */
public final class BrowserProfile implements AutoCloseable {
  /**
   * The owner's folder holds more: rooms, plugins and other people's profiles. Tickets are secrets.
   */
  private static final List<String> DOWNLOADED =
      List.of("settings.json", "playing", "shelved", "finished", "studied", "seen", "solved.txt");

  private final Profiles profiles;
  private final String id;
  private final String key;
  private final Profiles.Loaded loaded;

  BrowserProfile(Profiles profiles, String id, String key, Profiles.Loaded loaded) {
    this.profiles = profiles;
    this.id = id;
    this.key = key;
    this.loaded = loaded;
  }

  public String id() {
    return id;
  }

  public String key() {
    return key;
  }

  public boolean isOwners() {
    return Profiles.isOwner(id);
  }

  public Profile profile() {
    return loaded.profile;
  }

  public Games games() {
    return loaded.games;
  }

  public Menus menus() {
    return loaded.menus;
  }

  /**
   * Comes before anything that writes.
   *
   * @throws RefusedException if the profile or the server is full
   */
  public void reserveSpace() {
    profiles.reserve(id);
  }

  public Text describeSpace() {
    return profiles.describeSpace(id);
  }

  /** Counts one more open game, and returns what counts it off again. */
  public Runnable countOpenGame() {
    if (!loaded.openGames.tryAcquire()) {
      throw new RefusedException(Code.BUSY, Text.of("net.tooManyGames"));
    }
    return loaded.openGames::release;
  }

  /**
   * Returns this profile's token in a room. Without a ticket it follows from the key, so a seat
   * goes wherever that does.
   */
  public String tokenFor(String room) {
    return profile()
        .ticket(room)
        .join()
        .map(Ticket::token)
        .orElseGet(() -> Tokens.hash(key + room));
  }

  /** Writes the settings and the games as a zip file, laid out like a data folder. */
  public void download(OutputStream out) throws IOException {
    profile().flushed().join();
    Path folder = profiles.folder(id);
    ZipOutputStream zip = new ZipOutputStream(out);
    for (Path part : DOWNLOADED.stream().map(folder::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> tree = Files.walk(part)) {
        for (Path file : tree.filter(BrowserProfile::isStored).sorted().toList()) {
          add(zip, folder.relativize(file).toString().replace(File.separatorChar, '/'), file);
        }
      }
    }
    zip.finish();
  }

  @Override
  public void close() {
    profiles.release(loaded);
  }

  private static boolean isStored(Path file) {
    return Files.isRegularFile(file) && !String.valueOf(file.getFileName()).startsWith(".");
  }

  private static void add(ZipOutputStream zip, String name, Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      zip.putNextEntry(new ZipEntry(name));
      in.transferTo(zip);
    } catch (NoSuchFileException finishedMeanwhile) {
      // The game is in another folder now.
    }
  }
}
