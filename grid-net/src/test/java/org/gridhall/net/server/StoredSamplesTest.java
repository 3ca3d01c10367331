package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.MoveView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The folder {@code version-1} opens whole; its README says what it holds. */
class StoredSamplesTest extends ServerFixture {
  private static final Path SAMPLES = Path.of("src/test/resources/version-1");
  private static final String ROOM = "ws/5bcf54e50215f63d55c4c1d5f421620e";
  private static final String ANNS_KEY = "827dcad7fcb9fd15eebd1839f8973d4e";
  private static final String BOBS_KEY = "b203deae873bd79157df2457ab73860f";

  @BeforeEach
  void serveTheSamples() throws IOException {
    server.close();
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = data.resolve(SAMPLES.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    start();
  }

  @Test
  void aRoomHasItsJournalsMovesItsClocksAndItsProfilesSeats() {
    TestSocket bob = newBrowser().withKey(BOBS_KEY).connect(ROOM, ",'watch':true");

    GameView view = bob.view();

    assertThat(view.facts().seat()).isEqualTo(1);
    assertThat(view.moves()).extracting(MoveView::text).containsExactly("d3", "c3", "b3");
    assertThat(view.players())
        .extracting(player -> player.name().words())
        .containsExactly("Ann", "Bob");
    // Five minutes and two increments, less the 1,717 ms of her second move.
    assertThat(view.clock().seats().get(0).left()).isEqualTo(304_283);
    bob.play("b2");
    assertThat(
            newBrowser().withKey(ANNS_KEY).connect(ROOM, ",'watch':true").view().facts().mayMove())
        .isTrue();
  }

  @Test
  void aProfileHasItsSettingsItsHistoryAndItsStudy() {
    Browser ann = newBrowser().withKey(ANNS_KEY);

    assertThat(ann.post("session", "{}").path("settings").toString().replace('"', '\''))
        .isEqualTo("{'dark':true,'reduceMotion':false,'sound':false,'zoom':125,'language':'fr'}");
    assertThat(ann.post("api/my/resume/othello", "{}").path("room").asText())
        .isEqualTo(ROOM.substring("ws/".length()));
    GameView finished =
        ann.open(Browser.ref(ann.get("api/my/history/checkers").at("/entries/0"))).view();
    assertThat(finished.moves()).extracting(MoveView::text).containsExactly("11-15");
    assertThat(finished.facts().winner()).isZero();
    GameView study =
        ann.open(new GameRef("othello", "c35be523-d8a0-482f-b0f6-d8d39c961910")).view();
    assertThat(study.list().rows())
        .singleElement()
        .satisfies(
            row ->
                assertThat(row.moves()).extracting(MoveListView.Entry::text).containsExactly("f5"),
            row -> assertThat(row.comment()).isEqualTo("The usual start"));
  }
}
