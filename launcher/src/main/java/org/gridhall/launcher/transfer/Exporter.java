package org.gridhall.launcher.transfer;

import jakarta.inject.Inject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import org.gridhall.app.files.OutputFile;
import org.gridhall.app.view.Event;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.FileDialogs;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Dialogs;

/** Asks where a game's file or picture should go, and writes it there. */
public final class Exporter {
  private final FileDialogs fileDialogs;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final Banner banner;

  @Inject
  Exporter(FileDialogs fileDialogs, BackgroundTasks background, Dialogs dialogs, Banner banner) {
    this.fileDialogs = fileDialogs;
    this.background = background;
    this.dialogs = dialogs;
    this.banner = banner;
  }

  public void save(Event.File file) {
    write(
        file.name(), file.kind(), file.note(), () -> file.text().getBytes(StandardCharsets.UTF_8));
  }

  public void save(Event.Image picture) {
    Image image = StillView.photograph(picture.drawing().picture(picture.turned()));
    write(picture.name(), Text.plain("PNG"), Text.EMPTY, () -> Png.of(image));
  }

  private void write(String name, Text kind, Text note, Supplier<byte[]> contents) {
    fileDialogs
        .save(name, kind)
        .ifPresent(
            file ->
                background.run(
                    () -> OutputFile.write(file, contents.get()),
                    written -> confirm(written, note),
                    dialogs::report));
  }

  private void confirm(Path file, Text note) {
    Text saved = Text.of("window.files.saved", String.valueOf(file.getFileName()));
    if (note.isEmpty()) {
      banner.mention(saved);
    } else {
      dialogs.tell(saved, note);
    }
  }
}
