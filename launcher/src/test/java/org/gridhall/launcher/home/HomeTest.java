package org.gridhall.launcher.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,      ,              ,        ann/.local/share/gridhall",
    "Linux,      XDG_DATA_HOME, data,    data/gridhall",
    "Mac OS X,   XDG_DATA_HOME, data,    ann/Library/Application Support/Gridhall",
    "Windows 11, ,              ,        ann/AppData/Roaming/Gridhall",
    "Windows 11, APPDATA,       roaming, roaming/Gridhall",
    "Windows 11, GRIDHALL_HOME, my hall, my hall",
    "Windows 11, GRIDHALL_HOME, '\"my hall\" ', my hall",
    "Linux,      GRIDHALL_HOME, my hall, my hall",
    "Linux,      GRIDHALL_HOME, ' ',     ann/.local/share/gridhall"
  })
  void liesWhereTheSystemKeepsData(String system, String variable, String value, Path folder) {
    Map<String, String> environment = variable == null ? Map.of() : Map.of(variable, value);

    Home home = Home.locate(environment, system, "ann");

    assertThat(home.folder()).isEqualTo(folder);
    assertThat(home.plugins()).isEqualTo(folder.resolve("plugins"));
  }
}
