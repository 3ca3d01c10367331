package org.gridhall.launcher.cli;

import org.gridhall.launcher.window.Window;
import org.gridhall.net.protocol.RoomLink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Join a friend's game in the window.")
final class JoinCommand implements Runnable {
  private final Host host;

  @Parameters(paramLabel = "LINK", description = "The room's link.")
  private String link = "";

  @Option(names = "--name", paramLabel = "NAME", description = "What the others see you as.")
  private String name = "";

  JoinCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    Window.join(host.home(), host.loadCatalog(), RoomLink.parse(link).toString(), name);
  }
}
