package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import org.gridhall.app.files.GameFiles;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Dialogs;
import org.jspecify.annotations.Nullable;

/** The system's dialogs for choosing a file. Tests replace them, since they need a desktop. */
@Singleton
public class FileDialogs {
  private final Dialogs dialogs;
  private @Nullable File lastFolder;

  @Inject
  FileDialogs(Dialogs dialogs) {
    this.dialogs = dialogs;
  }

  public Optional<Path> open() {
    return remembered(
        chooser(Text.of("window.files.openTitle"))
            .showOpenDialog(dialogs.root().getScene().getWindow()));
  }

  public Optional<Path> openPlugin() {
    FileChooser chooser = chooser(Text.of("window.plugins.chooseTitle"));
    chooser
        .getExtensionFilters()
        .add(
            new FileChooser.ExtensionFilter(
                Text.of("window.plugins.kind").words(), "*.jar", "*.JAR"));
    return remembered(chooser.showOpenDialog(dialogs.root().getScene().getWindow()));
  }

  /** Asks where to write a file. One named without its extension gets it. */
  public Optional<Path> save(String name, Text kind) {
    String extension = GameFiles.extension(name);
    FileChooser chooser = chooser(Text.of("window.files.saveTitle"));
    chooser.setInitialFileName(name);
    chooser
        .getExtensionFilters()
        .add(new FileChooser.ExtensionFilter(kind.words(), "*." + extension));
    return remembered(chooser.showSaveDialog(dialogs.root().getScene().getWindow()))
        .map(
            file -> {
              Path completed = Path.of(file + "." + extension);
              // The dialog has asked about replacing only the name as it was typed.
              boolean bare = !String.valueOf(file.getFileName()).contains(".");
              return bare && !Files.exists(completed) ? completed : file;
            });
  }

  private FileChooser chooser(Text title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title.words());
    chooser.setInitialDirectory(lastFolder != null && lastFolder.isDirectory() ? lastFolder : null);
    return chooser;
  }

  private Optional<Path> remembered(@Nullable File chosen) {
    lastFolder = chosen != null ? chosen.getParentFile() : lastFolder;
    return Optional.ofNullable(chosen).map(File::toPath);
  }
}
