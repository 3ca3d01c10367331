package org.gridhall.launcher.cli;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.Owner;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "${bundle:cli.help.serve}")
final class ServeCommand implements Runnable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int DEFAULT_PORT = 8317;

  private final CommandContext context;

  @Option(names = "--port", paramLabel = "P", descriptionKey = "cli.help.serve.port")
  private String portText = String.valueOf(DEFAULT_PORT);

  @Option(names = "--bind", paramLabel = "ADDRESS", descriptionKey = "cli.help.serve.bind")
  private String bind = LOOPBACK;

  @Option(names = "--url", paramLabel = "PUBLIC", descriptionKey = "cli.help.serve.url")
  private @Nullable String url;

  ServeCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    int port = (int) Arguments.whole("--port", portText, 0, HallServer.HIGHEST_PORT);
    URI publicUrl = url == null ? null : RoomLink.server(url);
    serve(
        HallServer.start(catalog(), options(bind, port).withPublicUrl(publicUrl)),
        server -> announcement(server, publicUrl));
  }

  /** Serves on loopback, on whatever port can be had, with a key to the data folder's profile. */
  void serveInsteadOfWindow() {
    Owner owner = Owner.of(context.home().folder());
    serve(
        HallServer.startOnAnyPort(catalog(), options(LOOPBACK, DEFAULT_PORT).withOwner(owner)),
        server ->
            Text.joined(
                "\n",
                List.of(
                    Text.of("cli.serve.listens", server.localAddress() + "key#" + owner.key()),
                    Text.of("cli.serve.keyedAdvice"))));
  }

  private ServerOptions options(String address, int port) {
    return ServerOptions.hall(address, port, context.home().folder(), context.output()::warn);
  }

  private Catalog catalog() {
    Catalog catalog = context.loadCatalog();
    catalog.problems().forEach(context.output()::warn);
    return catalog;
  }

  /** Runs until the program is told to stop, or this thread is interrupted. */
  private void serve(HallServer server, Function<HallServer, Text> announcement) {
    Thread stop = new Thread(server::close, "gridhall-stop");
    Runtime.getRuntime().addShutdownHook(stop);
    try (server) {
      context.output().text(announcement.apply(server));
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      Runtime.getRuntime().removeShutdownHook(stop);
    }
  }

  private static Text announcement(HallServer server, @Nullable URI publicUrl) {
    List<Text> lines = new ArrayList<>();
    Stream.concat(Stream.of(server.localAddress()), server.addresses().stream())
        .distinct()
        .forEach(address -> lines.add(Text.of("cli.serve.listens", address.toString())));
    if (publicUrl != null) {
      lines.add(Text.of("cli.serve.public", publicUrl.toString()));
    }
    lines.add(Text.of("cli.serve.advice"));
    return Text.joined("\n", lines);
  }
}
