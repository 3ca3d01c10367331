package org.gridhall.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gridhall.core.About;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaffoldTest {
  @TempDir Path installed;
  @TempDir Path project;

  @BeforeEach
  void installApi() throws IOException {
    Files.createFile(Files.createDirectory(installed.resolve("lib")).resolve("grid-core-7.jar"));
  }

  @ParameterizedTest
  @CsvSource({
    "four-winds,    four-winds,   fourwinds/FourWinds",
    "My  Game (2),  my-game-2,    mygame2/MyGame2",
    "Échec’s_mat,   echecs-mat,   echecsmat/EchecsMat",
    "4x4,           4x4,          game4x4/Game4x4",
    "switch,        switch,       gameswitch/Switch",
    "board,         board,        board/MyBoard",
    "state,         state,        state/MyState"
  })
  void anyNameGivesAnIdAndAClass(String name, String id, String source) {
    Scaffold scaffold = new Scaffold(name);
    assertThat(scaffold.id()).isEqualTo(id);
    assertThat(scaffold.source()).isEqualTo("src/main/java/com/example/" + source + ".java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "数独", "a-name-that-is-one-letter-too-long-for-id"})
  void aNameThatGivesNoIdIsRefused(String name) {
    assertThatThrownBy(() -> new Scaffold(name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--name");
  }

  @Test
  void theProjectBuildsAndLoadsUnderAnAwkwardName() throws IOException {
    String name = "Noël's \"$1\" \\u {{id}}";
    new Scaffold(name).writeTo(project, installed, "7");
    assertThat(project.resolve("lib/grid-core-7.jar")).exists();
    assertThat(project.resolve("pom.xml")).content().contains(">7<").doesNotContain("{{");

    Plugin plugin = Plugin.load(TestPlugins.project(project, project.resolve("game.jar")));
    assertThat(plugin.problems()).isEmpty();
    About about = plugin.games().get(0).about();
    assertThat(about.name()).isEqualTo(name);
    assertThat(about.id()).isEqualTo("noels-1-u-id");
  }

  @Test
  void noFileIsReplaced() throws IOException {
    Path notes = Files.writeString(project.resolve("README.md"), "Mine.");
    assertThatThrownBy(() -> new Scaffold("winds").writeTo(project, installed, "7"))
        .hasMessageContaining("README.md exists already");
    assertThat(TestPlugins.filesIn(project)).containsExactly(notes);
    assertThat(notes).hasContent("Mine.");
  }
}
