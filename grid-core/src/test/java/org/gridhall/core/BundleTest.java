package org.gridhall.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class BundleTest {
  private static final Bundle WORDS = Bundle.beside(BundleTest.class);

  @Test
  void aPluralFollowsItsLanguage() {
    assertThat(WORDS.get("left", 0)).hasToString("0 pairs are left.");
    assertThat(WORDS.get("left", 0).in(Locale.FRENCH)).isEqualTo("Il reste 0 paire.");
    assertThat(WORDS.get("left", 1200).in(Locale.GERMAN)).isEqualTo("1.200 pairs are left.");
  }

  @Test
  void anApostropheQuotesNothingAndAnArgumentIsNoPattern() {
    assertThat(WORDS.get("take", "{0}'").in(Locale.FRENCH)).isEqualTo("Prenez l'{0}'.");
  }

  @Test
  void listsAndInnerPhrasesAreInTheSameLanguage() {
    Phrase take = WORDS.get("take", Phrase.list(List.of(new Cell(0, 0), "b2", WORDS.get("fox"))));

    assertThat(take).hasToString("Take a1, b2 and Fox.");
    assertThat(take.in(Locale.FRENCH)).isEqualTo("Prenez l'a1, b2 et Renard.");
    assertThat(Phrase.alternatives(List.of(1, 2)).in(Locale.GERMAN)).isEqualTo("1 oder 2");
  }

  @Test
  void aLabelIsFoundByItsEnglish() {
    assertThat(WORDS.find("Fox").map(fox -> fox.in(Locale.FRENCH))).contains("Renard");
    assertThat(WORDS.find("Hen")).isEmpty();
    assertThat(Bundle.named("org.example.none", BundleTest.class).find("Fox")).isEmpty();
  }
}
