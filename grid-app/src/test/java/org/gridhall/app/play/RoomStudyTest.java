package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.HiddenShips;
import org.gridhall.engine.paint.BoardDrawing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomStudyTest extends RoomFixture {
  @Test
  void aPlayerLooksBackWhileTheGameGoesOn() {
    TestScreen ann = openRoom(new Duel());
    TestScreen bob = join("Bob");
    BoardDrawing afterOne = ann.press("a1").view().board().drawing();
    bob.press("b1");
    ann.press("c1").goTo(1);

    bob.press("a2");

    assertThat(ann.view().board().drawing()).isEqualTo(afterOne);
    assertThat(ann.headline()).isEqualTo("Your move");
    assertThat(bob.view().list().current()).isEqualTo(4);
    assertThat(ann.press("b2").moves()).as("a press only leads back").isEqualTo("a1 b1 c1 a2");
    assertThat(ann.view().list().current()).isEqualTo(4);
    assertThat(saves).allMatch(saved -> saved.helps().isEmpty());
  }

  @Test
  void lookingBackShowsNoSecret() {
    TestScreen ann = openRoom(new HiddenShips());
    TestScreen bob = join("Bob");
    TestScreen watcher = watch("Cy");
    ann.play("a1-b1");
    List<GameView> then = List.of(bob.view(), watcher.view());
    bob.play("a4-b4");

    assertThat(List.of(bob.goTo(1).view(), watcher.goTo(1).view()))
        .zipSatisfy(
            then,
            (back, was) -> {
              assertThat(back.list().current()).isEqualTo(1);
              assertThat(back.list().rows().get(0).moves().get(0).text())
                  .isEqualTo(MoveView.SECRET);
              assertThat(back.board().drawing().tiles()).isEqualTo(was.board().drawing().tiles());
              assertThat(back.board().marks()).isEmpty();
            });
  }

  @Test
  void theEngineIsOffUntilTheGameIsOver() {
    TestScreen ann = openRoom(new Duel());
    join("Bob");

    assertThat(ann.press("a1").act(ActionId.REVIEW).act(ActionId.ENGINE).view().study()).isNull();
    ann.act(ActionId.RESIGN, Command.Do.CONFIRMED).act(ActionId.REVIEW).act(ActionId.ENGINE);

    assertThat(ann.view().study().engine()).isNotNull();
    ann.press("b1");
    assertThat(saves.get(saves.size() - 1).moves()).containsExactly("a1");
  }

  @Test
  void notesOnAFinishedGameAreKeptInTheProfileAndNotTakenWithoutOne(@TempDir Path folder) {
    Profile profile = new Profile(folder, warning -> {}, Runnable::run);
    TestScreen ann = openRoom(new Duel()).press("a1");
    TestScreen bob = join("Bob", profile).act(ActionId.RESIGN, Command.Do.CONFIRMED);

    bob.act(ActionId.REVIEW).press("b1").comment("Or this.").act(ActionId.LEAVE_REVIEW);
    assertThat(bob.act(ActionId.REVIEW).list()).contains("b1 {Or this.}");
    assertThat(profile.list("fill", SaveState.STUDIED).join())
        .singleElement()
        .satisfies(study -> assertThat(study.id()).doesNotContain(ROOM));

    assertThat(ann.act(ActionId.REVIEW).can(ActionId.COMMENT)).isFalse();
    assertThat(ann.comment("Lost?").notice()).startsWith("Here you can only try moves");
  }

  @Test
  void aloneInARoomThereIsAStudyButNoEngine() {
    TestScreen ann = openRoom(new Fill()).press("a1").act(ActionId.REVIEW);

    assertThat(ann.view().study()).isNotNull();
    assertThat(ann.can(ActionId.ENGINE) || ann.can(ActionId.SET_UP)).isFalse();
  }
}
