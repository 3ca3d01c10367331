package org.gridhall.launcher.transfer;

import com.google.inject.Provider;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.gridhall.app.Games;
import org.gridhall.app.menu.GameList;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.friend.RoomDialogs;
import org.gridhall.launcher.plugins.PluginInstaller;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.FileDialogs;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.net.protocol.RoomLink;
import org.jspecify.annotations.Nullable;

/** Opens files and pasted text. Where they hold many games, it offers a list. */
@Singleton
public final class Importer {
  private static final Text OPENING = Text.of("window.opening");
  private static final Text REFUSED = Text.of("window.files.refused");

  private final Games games;
  private final Navigator navigator;
  private final ScreenHolder screens;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final FileDialogs fileDialogs;
  private final PluginInstaller installer;
  private final Provider<RoomDialogs> rooms;

  /** The last file of many games. Its games need it for their "Next" and their statistics. */
  private @Nullable GameList collection;

  @Inject
  Importer(
      Games games,
      Navigator navigator,
      ScreenHolder screens,
      BackgroundTasks background,
      Dialogs dialogs,
      FileDialogs fileDialogs,
      PluginInstaller installer,
      Provider<RoomDialogs> rooms) {
    this.games = games;
    this.navigator = navigator;
    this.screens = screens;
    this.background = background;
    this.dialogs = dialogs;
    this.fileDialogs = fileDialogs;
    this.installer = installer;
    this.rooms = rooms;
  }

  /** Returns the commands that bring a game in: from a file, the clipboard or a friend. */
  public List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    items.add(Widgets.item("window.files.open", this::chooseFile));
    listItem().ifPresent(items::add);
    items.add(Widgets.item("window.files.paste", this::paste));
    items.add(Widgets.item("window.friend.joinItem", () -> rooms.get().join("", "")));
    return items;
  }

  /** Returns the way back to the last file of many games, if one was opened. */
  public Optional<MenuItem> listItem() {
    return Optional.ofNullable(collection)
        .map(list -> Widgets.item("window.files.list", () -> offer(list)));
  }

  /** Takes Ctrl+O, Ctrl+V and dropped files anywhere in a scene. */
  public void listenTo(Scene scene) {
    scene.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean free = event.isShortcutDown() && !(event.getTarget() instanceof TextInputControl);
          if (free && event.getCode() == KeyCode.O) {
            chooseFile();
          } else if (free && event.getCode() == KeyCode.V) {
            paste();
          }
        });
    scene.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    scene.setOnDragDropped(
        event -> {
          take(event.getDragboard());
          event.setDropCompleted(true);
        });
  }

  /** Opens the one game that was read, or offers a list of them. */
  public void offer(GameList list) {
    if (list.size() == 1) {
      open(list, 0, () -> {});
    } else {
      background.await(
          OPENING,
          () -> GameListDialog.firstPage(list),
          page -> offer(list, new GameListDialog(list, page, background, dialogs)),
          this::refuse);
    }
  }

  private void offer(GameList list, GameListDialog table) {
    table.show(index -> open(list, index, () -> offer(list, table)));
  }

  private void chooseFile() {
    fileDialogs.open().ifPresent(this::openFile);
  }

  private void paste() {
    take(Clipboard.getSystemClipboard());
  }

  private void take(Clipboard source) {
    String text = source.hasString() ? source.getString() : "";
    if (source.hasFiles() && !source.getFiles().isEmpty()) {
      openFile(source.getFiles().get(0).toPath());
    } else if (text.isEmpty()) {
      dialogs.tell(REFUSED, Text.of("window.files.nothingToPaste"));
    } else if (RoomLink.looksLikeOne(text)) {
      rooms.get().join(text, "");
    } else {
      read(favoured -> games.parse(text, favoured));
    }
  }

  private void openFile(Path file) {
    if (Catalog.isJar(file)) {
      installer.offer(file);
    } else {
      read(favoured -> games.read(file, favoured));
    }
  }

  /** The game on the screen has the first claim to a text that several could read. */
  private void read(Function<@Nullable String, GameList> reader) {
    String favoured = screens.game().orElse(null);
    background.await(OPENING, () -> reader.apply(favoured), this::offer, this::refuse);
  }

  private void open(GameList list, int index, Runnable afterRefusal) {
    collection = list.size() > 1 ? list : collection;
    navigator.play(
        OPENING,
        () -> games.open(list, index),
        failure ->
            dialogs.ask(
                REFUSED, Faults.explain(failure), Widgets.button("window.close", afterRefusal)));
  }

  private void refuse(Throwable failure) {
    dialogs.tell(REFUSED, Faults.explain(failure));
  }
}
