package org.gridhall.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Test;

/** What {@code gridhall show} has printed, after people or programs have changed it. */
class ShownOutputTest {
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();
  private static final String DIAGRAM = "Chomp · width=2 height=2 · seed 1\n  a b\n1 # #\n2 # .\n";
  private static final String JSON =
      "{'options': {}, 'played': ['b1'], 'start': '##/#. 1', 'game': 'chomp'}".replace('\'', '"');

  @Test
  void theTurnInADiagramIsNeverGuessed() {
    assertThat(open(DIAGRAM + "Second to move.").status().toMove()).hasValue(1);
    assertThatThrownBy(() -> open(DIAGRAM)).hasMessageContaining("Say whose turn it is");
    assertThatThrownBy(() -> open(DIAGRAM + "Won by First."))
        .hasMessageContaining("Say whose turn it is");
  }

  @Test
  void theFieldsOfJsonMayComeInAnyOrder() {
    assertThat(open(JSON).origin().position()).isEqualTo("##/#. 1");
    assertThat(open(JSON).played()).hasSize(1);
  }

  @Test
  void jsonThatWouldFillTheHeapIsRefused() {
    String flooded = JSON.replaceFirst("}$", ", \"more\": [" + "[],".repeat(500_000) + "0]}");

    assertThatThrownBy(() -> open(flooded)).hasMessageContaining("cut off or damaged");
  }

  private static Table<?> open(String text) {
    return GameFiles.parse(text, CATALOG, CATALOG.find("chomp")).get(0).open().table();
  }
}
