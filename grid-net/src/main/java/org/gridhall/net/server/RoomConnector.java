package org.gridhall.net.server;

import java.net.URI;
import java.util.Objects;
import org.gridhall.app.profile.Ticket;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.protocol.Tokens;
import org.gridhall.net.room.JoinRequest;
import org.gridhall.net.room.Rooms;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Hello;
import org.jspecify.annotations.Nullable;

/** Finds out who a connection to a room is: the holder of a token, or a browser's profile. */
record RoomConnector(Rooms rooms, Profiles profiles, URI base) {
  /** Opens a room for a profile, and returns its id. */
  String open(NewRoom request, BrowserProfile profile) {
    String room = Tokens.create();
    String token = profile.tokenFor(room);
    rooms.open(request, new NewRoom.Opened(room, token), profile.id());
    if (profile.isOwners()) {
      profile.profile().keepTicket(room, ticket(room, token, request.name(), true));
    }
    return room;
  }

  /** May wait for the disk. */
  void enter(String room, @Nullable String key, Hello hello, Connection connection) {
    if (hello.token() != null && (key == null || hello.view() != Hello.ViewKind.FULL)) {
      rooms.enter(room, JoinRequest.of(hello, hello.token()), connection);
      return;
    }
    if (key == null) {
      throw ProfileCookie.missing();
    }
    BrowserProfile profile = profiles.open(key);
    connection.onEnd(profile::close);
    // A browser that brings a token had the seat before it had a profile. The owner's window finds
    // a seat by its ticket.
    if ((hello.token() != null || profile.isOwners())
        && profile.profile().ticket(room).join().isEmpty()) {
      String token = Objects.requireNonNullElseGet(hello.token(), () -> profile.tokenFor(room));
      profile.reserveSpace();
      profile.profile().keepTicket(room, ticket(room, token, hello.name(), false));
    }
    rooms.enter(
        room,
        new JoinRequest(
            hello, Tokens.hash(profile.tokenFor(room)), profile, profile.menus().settings()),
        connection);
  }

  private Ticket ticket(String room, String token, String name, boolean opener) {
    return new Ticket(new RoomLink(base, room).toString(), token, name, opener, false);
  }
}
