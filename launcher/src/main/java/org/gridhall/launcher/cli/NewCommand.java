package org.gridhall.launcher.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "new", description = "${bundle:cli.help.new}")
final class NewCommand extends ShowCommand {

  @Option(
      names = "--count",
      converter = Arguments.Count.class,
      paramLabel = "N",
      descriptionKey = "cli.help.new.count")
  private int count = 1;

  NewCommand(CommandContext context) {
    super(context);
  }

  @Override
  void checkArguments() {
    start.requireDealIfSeveral(count);
  }

  @Override
  int count() {
    return count;
  }
}
