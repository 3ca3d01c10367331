package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayCheckTest {
  @Test
  void withoutADisplayOneSentenceSaysSo() {
    assertThatThrownBy(() -> DisplayCheck.requireDisplay("Linux", Map.of()))
        .hasMessage("The window cannot open: there is no display (DISPLAY is not set).");
  }

  @ParameterizedTest
  @CsvSource({
    "Unable to open DISPLAY, the display :9 does not answer",
    "Unable to load glass GTK library., GTK 3 is missing",
    "libglassgtk3.so: libgtk-3.so.0: cannot open shared object file, GTK 3 is missing",
    "No toolkit found, JavaFX does not start (No toolkit found)"
  })
  void aFailedStartNamesWhatIsMissing(String cause, String sentence) {
    Throwable failure = new RuntimeException(new UnsupportedOperationException(cause));
    assertThat(DisplayCheck.explain(failure, Map.of("DISPLAY", ":9")))
        .hasMessageContaining(sentence);
  }
}
