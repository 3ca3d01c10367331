package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Language;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomState;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RoomLanguagesTest extends RoomFixture {
  @AfterEach
  void speakEnglishAgain() {
    Language.set(Locale.ENGLISH);
  }

  @Test
  void eachPersonInARoomReadsTheirOwnLanguage() {
    Language.set(Locale.forLanguageTag("es"));
    opened = rooms.open(new NewRoom("othello", Map.of(), "Ann", "friend", 0));
    ann = enterReading("fr", opened.token(), "moves");
    ann.state();
    bob = enterReading("de-CH", FRIENDS_TOKEN, "full");
    bob.view(view -> view.facts().seat() != null);
    FakeClient script = enter(STRANGERS_TOKEN);
    script.state();

    ann.move(0, 1, "a1");
    assertThat(ann.refused("illegal").text().words()).startsWith("Un pion en a1");
    ann.move(0, 1, "d3");

    RoomState french = ann.after(1);
    GameView german = bob.view(view -> view.moves().size() == 1);
    RoomState english = script.after(1);
    assertThat(french.headline()).isEqualTo("Au trait\u00a0: Blanc");
    assertThat(german.headline().words()).isEqualTo("Du bist am Zug");
    assertThat(german.players().get(0).side().words()).isEqualTo("Schwarz");
    assertThat(english.headline()).isEqualTo("White to move");
    assertThat(french.played()).isEqualTo(english.played());
    assertThat(french.can()).contains("resign");
  }

  @Test
  void aLanguageWithoutFilesIsEnglish() {
    opened = rooms.open(new NewRoom("othello", Map.of(), "Ann", "friend", 0));

    assertThat(enterReading("../tlh", opened.token(), "moves").state().players().get(0).side())
        .isEqualTo("Black");
  }

  private FakeClient enterReading(String language, String token, String view) {
    return connect(opened.room())
        .say(hello(token, "", view).replace("}", ",'language':'" + language + "'}"));
  }
}
