package org.gridhall.app.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.study.StudyHost;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Event;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.engine.text.Text;

/** A viewer and their game, as their study board needs them. */
record ViewerAsHost<S>(Series<S> series, Viewer<S> viewer) implements StudyHost<S> {
  @Override
  public GameSession<S> session() {
    return series.session();
  }

  @Override
  public Scheduler scheduler() {
    return viewer.scheduler();
  }

  @Override
  public BoardCache<S> boards() {
    return viewer.boards();
  }

  @Override
  public Choices preferences() {
    return viewer.preferences();
  }

  @Override
  public Optional<Cell> pointer() {
    return viewer.pointer();
  }

  @Override
  public Locale language() {
    return viewer.language();
  }

  @Override
  public List<Integer> seats() {
    return viewer.seats();
  }

  @Override
  public Optional<Profile> profile() {
    return Optional.ofNullable(viewer.visitor().profile());
  }

  @Override
  public boolean isFlipped() {
    return viewer.isFlipped();
  }

  @Override
  public boolean isAlone() {
    return viewer.isPlayer() && !series.isShared();
  }

  @Override
  public void tell(Event event) {
    viewer.tell(event);
  }

  @Override
  public void switchTo(GameSession<S> other) {
    series.switchTo(other, viewer.visitor().key());
  }

  @Override
  public void leave(Text reason) {
    if (session().isArchived()) {
      series.shut(reason);
    } else {
      viewer.leaveStudy();
    }
  }
}
