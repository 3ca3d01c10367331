package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Language;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.javafx.FontIcon;

class LanguagesWindowTest extends WindowTest {
  private static final Pattern ENGLISH_WORD =
      Pattern.compile("(?<!\\p{L})(?=[a-zA-Z]*[aeiouy])[a-zA-Z]{3,}(?!\\p{L})");

  /** Moves are the same in every language. */
  private static final Pattern MOVE = Pattern.compile("\\b(pass|[a-z]+:[a-z]+\\d+)\\b");

  private final Set<String> faults = new TreeSet<>();
  private int texts;

  @Test
  void aChangeOfLanguageKeepsTheGameOnShowAndIsRemembered() {
    deal("othello", "", 1);
    click("d3");

    chooseLanguage("#play-more", "de");

    assertThat(text("#action-undo")).isEqualTo("Rückgängig");
    click("c3");
    assertThat(played()).isEqualTo("d3 c3");
    assertThat(injector.getInstance(Menus.class).settings().language()).isEqualTo("de");
  }

  @Test
  @Tag("long")
  void inARoomTheServerAnswersInTheNewLanguage(@TempDir Path data) {
    try (HallServer server =
        HallServer.start(
            Catalog.ofBuiltInGames(), ServerOptions.hall("127.0.0.1", 0, data, warning -> {}))) {
      NewRoom room = new NewRoom("othello", Map.of(), "Far", NewRoom.FRIEND, 1);
      openWindow(
          FirstScreen.room(
              new RoomLink(server.localAddress(), server.open(room).room()).toString(), "Near"));
      eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));

      chooseLanguage("#play-more", "es");

      eventually(() -> assertThat(text("#headline")).isEqualTo("Te toca"));
      click("d3");
      eventually(() -> assertThat(text("#headline")).isEqualTo("Turno de Far"));
      close();
    }
  }

  @Test
  @Tag("long")
  void aLanguageIsOnlyFilesAndLeavesNothingInEnglishOrCutShort() throws IOException {
    try (PseudoLanguage unused = new PseudoLanguage()) {
      walk(PseudoLanguage.CODE);
    }
    assertThat(texts).isGreaterThan(500);
    assertThat(faults).isEmpty();
  }

  void walk(String language) {
    storeSettings(old -> old.withLook(false, true, false, 100).withWindow(800, 570, false));
    openPicker();
    chooseLanguage("#settings", language);
    stop("picker");
    type(KeyCode.F2);
    stop("keys");
    type(KeyCode.ESCAPE);
    fx(() -> navigator().showDailies());
    stop("dailies");
    injector.getInstance(Catalog.class).games().forEach(this::visit);
    deal("othello", "width=4 height=4", 1, Player.person("Player 1"), Player.computer(Level.EASY));
    playFirstMovesToTheEnd();
    visitTheEnd("othello");
    deal("minesweeper", "width=4 height=4 mines=1", 1);
    while (!isOver()) {
      send(
          new Command.Play(
              table(
                  table ->
                      table.moves().stream()
                          .filter(move -> move.verb().isEmpty())
                          .findFirst()
                          .orElseThrow()
                          .toString())));
    }
    visitTheEnd("minesweeper");
  }

  private void visit(Game<?> game) {
    String id = game.about().id();
    fx(() -> navigator().showSetup(id));
    stop(id + "-menu");
    if (id.equals("chomp")) {
      choose(".disclosure");
      stop("clock-and-names");
      choose("#rules");
      stop("rules");
      type(KeyCode.ESCAPE);
    }
    deal(id, "", 7);
    type(KeyCode.H);
    eventually(() -> assertThat(view().notice().kind()).isEqualTo(Notice.Kind.HINT));
    stop(id);
  }

  private void visitTheEnd(String id) {
    stop(id + "-result");
    choose("#action-review");
    type(KeyCode.END, KeyCode.LEFT, KeyCode.E);
    eventually(() -> assertThat(view().study().engine()).isNotNull());
    stop(id + "-review");
    fx(() -> navigator().showHistory(id, ""));
    eventually(() -> assertThat(statistics()).isNotEmpty());
    stop(id + "-statistics");
  }

  private void chooseLanguage(String menu, String language) {
    choose(menu);
    if (!menu.equals("#settings")) {
      choose("#settings");
    }
    choose("#settings-language");
    choose("#language-" + language);
  }

  void stop(String screen) {
    settle();
    settle();
    fx(
        () -> {
          Parent root = stage.getScene().getRoot();
          root.layout();
          inspect(root, screen);
          for (Node node : root.lookupAll(".menu-button")) {
            if (node instanceof MenuButton menu && menu.getOnShowing() != null) {
              menu.getOnShowing().handle(null);
              menu.getItems().forEach(item -> inspect(item, screen));
            }
          }
        });
  }

  private void inspect(MenuItem item, String screen) {
    if (!Objects.toString(item.getId()).startsWith("language-")) {
      read(item.getText(), screen);
    }
    if (item instanceof Menu menu) {
      menu.getItems().forEach(part -> inspect(part, screen));
    }
  }

  private void inspect(Node node, String screen) {
    if (!node.isVisible() || node instanceof FontIcon) {
      return;
    }
    read(node.getAccessibleText(), screen);
    if (node instanceof Text text && !text.getText().isBlank()) {
      texts++;
      read(text.getText(), screen);
      if (text.getParent() instanceof Labeled label
          && !givesWay(label)
          && !text.getText().equals(label.getText())) {
        faults.add(screen + ": '" + label.getText() + "' is cut to '" + text.getText() + "'");
      }
      if (text.localToScene(text.getLayoutBounds()).getMaxX() > stage.getScene().getWidth()) {
        faults.add(screen + ": '" + text.getText() + "' runs out of the window");
      }
    }
    if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> inspect(child, screen));
    }
  }

  /** A list's row may be of any length, and a game's options are repeated in their tip. */
  private static boolean givesWay(Labeled label) {
    return label instanceof ListCell || label.getStyleClass().contains("subtitle");
  }

  private void read(String words, String screen) {
    if (words != null
        && Language.current().getLanguage().equals(PseudoLanguage.CODE)
        && ENGLISH_WORD.matcher(MOVE.matcher(words).replaceAll("")).find()) {
      faults.add(screen + ": '" + words + "' is in English");
    }
  }
}
