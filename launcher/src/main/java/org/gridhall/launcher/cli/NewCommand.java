package org.gridhall.launcher.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "new", description = "Deal games, with the seeds S, S+1 and so on.")
final class NewCommand extends ShowCommand {

  @Option(names = "--count", paramLabel = "N", description = "How many (default: 1).")
  private String count = "1";

  NewCommand(Host host) {
    super(host);
  }

  @Override
  void readArguments() {
    start.requireDealIfSeveral(deals());
  }

  @Override
  int deals() {
    return Numbers.count(count);
  }
}
