package org.gridhall.launcher.picker;

import com.google.inject.Provider;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;

/** Each game's picture, worked out once and off the window's thread. */
@Singleton
public final class Thumbnails {
  private final Map<String, Thumbnail> known = new ConcurrentHashMap<>();
  private final Catalog catalog;
  private final Executor workers;
  private final Provider<Appearance> appearance;

  /** A plugin that is reloaded keeps its id, but may look different. */
  private record Thumbnail(Game<?> game, CompletableFuture<Illustration> picture) {}

  @Inject
  Thumbnails(Catalog catalog, Executor workers, Provider<Appearance> appearance) {
    this.catalog = catalog;
    this.workers = workers;
    this.appearance = appearance;
  }

  /** Works out the pictures, one after the other, while the window opens. */
  public void prepare() {
    catalog.games().forEach(game -> thumbnailOf(game, Runnable::run));
  }

  StillView frame(double width, double height) {
    return Widgets.styled(new StillView(appearance.get(), width, height), "thumbnail");
  }

  /** A picture that is ready belongs in the next frame. */
  void fill(StillView view, String id) {
    catalog
        .find(id)
        .map(game -> thumbnailOf(game, workers).picture())
        .ifPresent(
            picture -> {
              Executor windowThread = picture.isDone() ? Runnable::run : Platform::runLater;
              var unused =
                  picture
                      .thenAcceptAsync(view::show, windowThread)
                      .exceptionallyAsync(
                          failure -> {
                            view.setAccessibleText(Text.of("window.picker.noPicture").words());
                            return null;
                          },
                          windowThread);
            });
  }

  private Thumbnail thumbnailOf(Game<?> game, Executor worker) {
    Thumbnail fresh = new Thumbnail(game, new CompletableFuture<>());
    Thumbnail thumbnail =
        known.merge(game.about().id(), fresh, (old, same) -> old.game().equals(game) ? old : fresh);
    if (thumbnail.equals(fresh)) {
      var unused = fresh.picture().completeAsync(() -> Illustration.thumbnail(game), worker);
    }
    return thumbnail;
  }
}
