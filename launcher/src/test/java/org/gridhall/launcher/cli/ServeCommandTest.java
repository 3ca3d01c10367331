package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.when;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gridhall.core.BadInputException;
import org.gridhall.launcher.window.NoWindowException;
import org.gridhall.launcher.window.WindowLauncher;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.MockedStatic;
import org.mockito.invocation.InvocationOnMock;

class ServeCommandTest {
  @TempDir Path home;

  @Test
  void itSaysWhereItListens() {
    assertThat(runUntilItSpeaks("serve --port 0 --url https://example.org/hall").out())
        .containsPattern("listens at http://127\\.0\\.0\\.1:\\d+/\n")
        .contains("reach it at https://example.org/hall/");
    assertThat(home.resolve("rooms")).isDirectory();
  }

  @Test
  void aPortInUseIsOneLine() throws IOException {
    try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      new CliRunner(home).run("serve --port " + other.getLocalPort()).failedWith(2, "is in use");
    }
  }

  @Test
  void badArgumentsAreRefused() {

    new CliRunner(home)
        .run("serve --bind", "not an address")
        .failedWith(2, "not an address to listen");
    new CliRunner(home).run("serve --url ftp://x").failedWith(2, "not a server's address");
  }

  @Test
  void withNoDisplayTheHallIsServedWithItsKeyEvenIfTheUsualPortIsTaken() throws IOException {
    NoWindowException noDisplay = mock(NoWindowException.class);
    when(noDisplay.getMessage()).thenReturn("There is no display.");
    try (MockedStatic<WindowLauncher> window = mockStatic(WindowLauncher.class);
        MockedStatic<HallServer> servers =
            mockStatic(HallServer.class, ServeCommandTest::withTheUsualPortTaken)) {
      window
          .when(() -> WindowLauncher.showPicker(any(), any()))
          .thenAnswer(
              call -> {
                throw noDisplay;
              });

      CliRunner.Result result = runUntilItSpeaks("");

      assertThat(result.err()).isEqualToIgnoringNewLines("There is no display.");
      assertThat(result.out())
          .containsPattern(
              "http://127\\.0\\.0\\.1:\\d+/key#"
                  + Files.readString(home.resolve("browser.key")).strip());
    }
  }

  private CliRunner.Result runUntilItSpeaks(String command) {
    ByteArrayOutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            Thread.currentThread().interrupt();
          }
        };
    CliRunner.Result result = new CliRunner(home).runInto(out, command);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.status()).isZero();
    return new CliRunner.Result(0, out.toString(StandardCharsets.UTF_8), result.err());
  }

  private static Object withTheUsualPortTaken(InvocationOnMock call) throws Throwable {
    if (call.getMethod().getName().equals("start")
        && call.<ServerOptions>getArgument(1).port() != 0) {
      throw new BadInputException("In use.");
    }
    return call.callRealMethod();
  }
}
