package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.junit.jupiter.api.Test;

class RulesHtmlTest {
  @Test
  void aPluginsRulesCarryNoMarkupOrScript() {
    Game<?> game = mock(Game.class);
    String rules =
        "<script>x</script>\n\n[a](javascript:x)\n\n```board\n<img>\n```\n\n```\n<i>\n```";
    when(game.about()).thenReturn(About.of("toy", "Toy", "A toy.").withRules(rules));

    assertThat(RulesHtml.of(game, false))
        .contains("&lt;script&gt;", "<pre><code>&lt;i&gt;")
        .doesNotContain("<script", "javascript:", "<img");
  }
}
