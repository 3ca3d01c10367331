package org.gridhall.launcher.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.home.Release;
import org.gridhall.launcher.window.NoWindowException;
import org.gridhall.launcher.window.WindowLauncher;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code gridhall} command: hands the arguments to a subcommand, or opens the picker. */
@Command(
    name = "gridhall",
    description = "${bundle:cli.help.gridhall}",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    scope = CommandLine.ScopeType.INHERIT)
public final class Cli implements Runnable {
  private final CommandContext context;

  private Cli(CommandContext context) {
    this.context = context;
  }

  /** Runs one command and returns its exit status. Whatever goes wrong becomes one line. */
  public static int run(Home home, InputStream input, Output output, String... arguments) {
    try {
      Cli cli = new Cli(new CommandContext(home, input, output, new LinkedHashSet<>()));
      if (arguments.length == 0) {
        cli.run(); // The window need not wait for a parser to be built.
      } else {
        cli.dispatch(arguments[0].equals("help") ? askingForHelp(arguments) : arguments);
      }
    } catch (ParameterException e) {
      output.fail(
          e.getCause() instanceof BadInputException badValue ? badValue : explain(e).refusal());
    } catch (ExecutionException e) {
      output.fail(Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException | Error e) {
      output.fail(e);
    }
    output.endProgress();
    return output.exitStatus();
  }

  /** The parser calls this for the arguments before the subcommand, and for those after it. */
  @Option(
      names = "--plugin",
      paramLabel = "PATH",
      scope = CommandLine.ScopeType.INHERIT,
      descriptionKey = "cli.help.gridhall.plugin")
  void addPlugins(List<Path> paths) {
    context.extraPlugins().addAll(paths);
  }

  @Override
  public void run() {
    try {
      WindowLauncher.showPicker(context.home(), context.loadCatalog());
    } catch (NoWindowException e) {
      context.output().warn(String.valueOf(e.getMessage()));
      new ServeCommand(context).serveInsteadOfWindow();
    }
  }

  /** Turns "help show" into "show --help". */
  private static String[] askingForHelp(String[] arguments) {
    return Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help")).toArray(String[]::new);
  }

  private void dispatch(String[] arguments) {
    StringWriter help = new StringWriter();
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandLine parser = new CommandLine(this);
    parser.getCommandSpec().version(version().words());
    subcommandsFor(arguments).forEach(parser::addSubcommand);
    parser
        .registerConverter(Duration.class, Arguments::time)
        .registerConverter(Path.class, Arguments::path)
        .setResourceBundle(helpTexts())
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .setOut(new PrintWriter(help));
    new CommandLine.RunLast().execute(parser.parseArgs(arguments));
    if (!help.toString().isEmpty()) {
      context.output().text(help.toString().stripTrailing());
    }
  }

  /**
   * The parser takes long to read a command's annotations, so it gets only the one that is named.
   */
  private List<Object> subcommandsFor(String[] arguments) {
    List<Object> all =
        List.of(
            new PlayCommand(context),
            new JoinCommand(context),
            new GamesCommand(context),
            new HistoryCommand(context),
            new NewCommand(context),
            new ShowCommand(context),
            new HintCommand(context),
            new SolveCommand(context),
            new AnalyseCommand(context),
            new ReviewCommand(context),
            new PerftCommand(context),
            new AutoplayCommand(context),
            new ExportCommand(context),
            new GtpCommand(context),
            new ServeCommand(context),
            new ScaffoldCommand(context),
            new CheckCommand(context));
    List<Object> named =
        all.stream()
            .filter(
                command ->
                    command.getClass().getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    return named.isEmpty() ? all : named;
  }

  private static ResourceBundle helpTexts() {
    return ResourceBundle.getBundle(
        "org.gridhall.text.cli",
        Language.current(),
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }

  private static Text version() {
    return Release.version()
        .map(number -> Text.of("cli.version", number))
        .orElse(Text.of("cli.version.unpackaged"));
  }

  private static Text explain(ParameterException e) {
    CommandLine command = e.getCommandLine();
    String name = command.getCommandSpec().qualifiedName();
    if (e instanceof MissingParameterException missing && !missing.getMissing().isEmpty()) {
      ArgSpec first = missing.getMissing().get(0);
      String option = first instanceof OptionSpec named ? named.longestName() + " " : "";
      return Text.of("cli.argument.missing", option + first.paramLabel(), name);
    }
    if (e instanceof OverwrittenOptionException repeated
        && repeated.getOverwritten() instanceof OptionSpec option) {
      return Text.of("cli.argument.repeated", option.longestName());
    }
    if (!(e instanceof UnmatchedArgumentException unmatched)) {
      return Text.of("cli.argument.bad", String.valueOf(e.getMessage()), name);
    }
    String word = BadInputException.quote(unmatched.getUnmatched().get(0));
    if (unmatched.isUnknownOption()) {
      return Text.of("cli.argument.unknownOption", word, name);
    }
    if (command.getSubcommands().isEmpty()) {
      return Text.of("cli.argument.surplus", word, name);
    }
    return Text.of(
        "cli.argument.unknownCommand", word, String.join(", ", command.getSubcommands().keySet()));
  }
}
