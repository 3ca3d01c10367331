package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.server.HallServer;

/** The server's half of {@link RoomsBenchmark}, in a process of its own with its own heap. */
public final class RoomsServer {
  private RoomsServer() {}

  /** Opens so many rooms in a folder and prints them; after a line of input, prints its heap. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[1]);
    try (HallServer server = HallServer.start(Catalog.load(folder), "127.0.0.1", 0, folder)) {
      for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
        NewRoom.Opened room =
            server.open(
                new NewRoom(Protocol.VERSION, "checkers", Map.of(), "Black", NewRoom.FRIEND, 0, 0));
        System.out.println(new RoomLink(server.localAddress(), room.room()) + " " + room.token());
      }
      if (System.in.read() >= 0) {
        System.gc();
        System.out.println(
            (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
      }
    }
  }
}
