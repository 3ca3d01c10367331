package org.gridhall.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.gridhall.engine.text.Language;
import org.gridhall.launcher.cli.Cli;
import org.gridhall.launcher.cli.Output;
import org.gridhall.launcher.home.Home;

/** Starts Gridhall. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Language.set(Language.preferred(null));
    // System.out would hide a closed pipe, and write in the platform's encoding.
    Output output =
        new Output(
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            errorsGoToTerminal());
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> output.fail(failure));
    System.exit(Cli.run(Home.locate(), System.in, output, arguments));
  }

  /** The start script knows; without it, a console is the best sign. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean errorsGoToTerminal() {
    String told = System.getProperty("gridhall.terminal");
    return told != null ? Boolean.parseBoolean(told) : System.console() != null;
  }
}
