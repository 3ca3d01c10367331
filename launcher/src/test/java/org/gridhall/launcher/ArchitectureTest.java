package org.gridhall.launcher;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gridhall.app.profile.Profile;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the arrows between the modules. A game that joins the launcher is checked unasked. */
class ArchitectureTest {
  private static final String JDK = "java..";
  private static final String JSPECIFY = "org.jspecify..";
  private static final String CORE = "org.gridhall.core..";
  private static final String ENGINE = "org.gridhall.engine..";
  private static final String APP = "org.gridhall.app..";
  private static final String NET = "org.gridhall.net..";
  private static final String LAUNCHER = "org.gridhall.launcher..";
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importUrls(ArchitectureTest.class.getClassLoader().resources("org/gridhall").toList());

  static List<Game<?>> games() {
    return Catalog.load(Path.of("target", "no-plugins")).games();
  }

  @Test
  void theCoreNeedsOnlyTheJdkAndIcu() {
    dependsOnlyOn(CORE, "com.ibm.icu.text..");
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameNeedsOnlyTheCore(Game<?> game) {
    dependsOnlyOn(packagesOf(game), CORE);
  }

  @Test
  void theTableNeedsNothingElseOfTheEngineButItsSentences() {
    dependsOnlyOn("org.gridhall.engine.table..", CORE, "org.gridhall.engine.text..");
  }

  @Test
  void theEngineKnowsNothingOfTheApplicationTheNetworkOrTheLauncher() {
    neverDependsOn(ENGINE, APP, NET, LAUNCHER);
  }

  @Test
  void theApplicationKnowsNoScreenAndNoTransport() {
    neverDependsOn(
        APP, NET, LAUNCHER, "java.net.http..", "io.javalin..", "org.eclipse.jetty..", "java.awt..");
  }

  @Test
  void aViewHoldsNoRecordStoreOrScheduler() {
    neverDependsOn(
        "org.gridhall.app.view..",
        "org.gridhall.engine.table..",
        "org.gridhall.app.store..",
        "org.gridhall.app.profile..",
        "org.gridhall.app.play..",
        "org.gridhall.app.threads..");
  }

  @Test
  void theNetworkKnowsNothingOfTheLauncher() {
    neverDependsOn(NET, LAUNCHER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"org.gridhall.net.room..", "org.gridhall.net.client..", LAUNCHER})
  void onlyTheServerKnowsItsTransport(String others) {
    neverDependsOn(others, "io.javalin..", "org.eclipse.jetty..");
  }

  @ParameterizedTest
  @MethodSource("games")
  void nothingElseDependsOnAGame(Game<?> game) {
    noClasses()
        .that()
        .resideOutsideOfPackage(packagesOf(game))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(packagesOf(game))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ENGINE,
        APP,
        NET,
        "org.gridhall.launcher",
        "org.gridhall.launcher.cli..",
        "org.gridhall.launcher.home.."
      })
  void onlyTheWindowsPackagesUseJavaFx(String screenless) {
    neverDependsOn(screenless, "javafx..", "atlantafx..", "org.kordamp..");
  }

  @Test
  void theWindowReachesNoRecordStoreOrSchedulerButInItsWiring() {
    noClasses()
        .that()
        .resideInAPackage(LAUNCHER)
        .and()
        .resideOutsideOfPackages("org.gridhall.launcher.cli..", "org.gridhall.launcher.scaffold..")
        .and()
        .haveNameNotMatching(".*\\.WindowModule")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.gridhall.engine.table..",
            "org.gridhall.engine.search..",
            "org.gridhall.app.store..",
            "org.gridhall.app.play..",
            "org.gridhall.app.session..",
            "org.gridhall.app.threads..")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Profile.class)
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.gridhall.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid-core", "grid-engine", "grid-app", "grid-net", "launcher"})
  void theHostNamesNoGame(String module) throws IOException {
    String[] names =
        games().stream()
            .flatMap(game -> Stream.of(game.about().id(), game.about().name()))
            .toArray(String[]::new);
    try (Stream<Path> tree = Files.walk(Path.of("..", module, "src", "main"))) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        String text = file + new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        String lower = text.toLowerCase(Locale.ROOT);
        assertThat(names)
            .as("games named in %s", file)
            .isNotEmpty()
            .noneMatch(name -> lower.contains(name.toLowerCase(Locale.ROOT)));
      }
    }
  }

  private static String packagesOf(Game<?> game) {
    return game.getClass().getPackageName() + "..";
  }

  private static void dependsOnlyOn(String own, String... others) {
    String[] allowed =
        Stream.concat(Stream.of(own, JDK, JSPECIFY), Arrays.stream(others)).toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(own)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(PRODUCT);
  }

  private static void neverDependsOn(String own, String... forbidden) {
    noClasses()
        .that()
        .resideInAPackage(own)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(PRODUCT);
  }
}
