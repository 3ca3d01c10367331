package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class AcceptLanguageTest extends ServerFixture {
  @Test
  void eachAnswerIsInTheBestLanguageOfItsRequest() {
    Browser browser = newBrowser();

    assertThat(read(browser, "api/my/picker", "tlh, en;q=0.5, fr-CA;q=0.8"))
        .contains("Démineur", "1 joueur");
    assertThat(read(browser, "api/my/picker", "de;q=0, *")).contains("1 player");
    assertThat(read(browser, "api/my/picker", ";;=-")).contains("1 player");
    assertThat(read(browser, "api/games", "es")).contains("\"id\":\"minesweeper\"", "Buscaminas");
    assertThat(read(browser, "api/my/setup/nothing", "de"))
        .contains("\"code\":\"no-game\"", "Dieser Server hat");
    assertThat(read(browser, "daily", "de")).contains("lang=\"de\"", "braucht JavaScript");
  }

  @Test
  void aRulesPageIsKeptForEachLanguage() {
    Browser browser = newBrowser();

    assertThat(read(browser, "api/games/othello/rules", "fr")).contains("pion");
    assertThat(read(browser, "api/games/othello/rules", "en"))
        .contains("disc")
        .doesNotContain(" pion");
  }

  private static String read(Browser browser, String path, String languages) {
    return new String(
        browser.ask("GET", path, "", "Accept-Language", languages).body(), StandardCharsets.UTF_8);
  }
}
