package org.gridhall.launcher.cli;

import org.gridhall.launcher.window.WindowLauncher;
import org.gridhall.net.protocol.RoomLink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "${bundle:cli.help.join}")
final class JoinCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "LINK", descriptionKey = "cli.help.join.link")
  private String link = "";

  @Option(names = "--name", paramLabel = "NAME", descriptionKey = "cli.help.join.name")
  private String name = "";

  JoinCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    WindowLauncher.join(
        context.home(), context.loadCatalog(), RoomLink.parse(link).toString(), name);
  }
}
