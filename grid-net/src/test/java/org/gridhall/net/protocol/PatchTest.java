package org.gridhall.net.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.WholeGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.Mark;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatchTest extends AppFixture {
  private record Sample(
      String name, List<Integer> tiles, Map<Mark, List<Cell>> marks, @Nullable Sample inner) {}

  static Set<String> games() {
    return WholeGame.FORMS.keySet();
  }

  @Test
  void aPatchNamesOnlyWhatHasChanged() throws IOException {
    List<Integer> tiles = new ArrayList<>(Collections.nCopies(20, 0));
    Sample before =
        new Sample(
            "a",
            List.copyOf(tiles),
            Map.of(Mark.LAST_MOVE, List.of(new Cell(0, 0))),
            new Sample("b", List.of(), Map.of(), null));
    tiles.set(3, 7);
    tiles.add(8);
    Sample after = new Sample("a", tiles, Map.of(Mark.LEGAL, List.of(new Cell(3, 2))), null);

    String patch = Protocol.write(Patch.between(before, after));

    assertThat(patch.replace('"', '\''))
        .isEqualTo(
            "{'tiles':{'length':21,'3':[7],'20':[8]},'marks':{'last-move':[],'legal':[['d3']]},'inner':[null]}");
    assertThat(Patch.apply(before, Protocol.JSON.readTree(patch), Sample.class)).isEqualTo(after);
    assertThat(Patch.between(after, after)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'name':[null]}",
        "{'name':{}}",
        "{'tiles':{'length':2000000000}}",
        "{'tiles':{'0':[null]}}",
        "{'inner':{'name':['x']}}",
        "{'marks':{'glow':[[]]}}",
        "[]",
        "7"
      })
  void aPatchThatDoesNotFitIsRefused(String patch) throws IOException {
    JsonNode json = Protocol.JSON.readTree(patch.replace('\'', '"'));

    assertThatThrownBy(
            () -> Patch.apply(new Sample("a", List.of(1), Map.of(), null), json, Sample.class))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @MethodSource("games")
  void patchesLeadFromAnyViewToAnyOtherAndKeepWhatIsUnchanged(String game) throws IOException {
    TestScreen screen = start(game, WholeGame.FORMS.get(game));
    Random random = new Random(17);
    BoardDrawing size = screen.view().board().drawing();
    for (int i = 0; i < 40; i++) {
      Cell cell = new Cell(random.nextInt(size.width()), random.nextInt(size.height()));
      soon(screen.send(new Command.Point(cell)).send(new Command.PressCell(cell, Press.PRIMARY)));
      screen.act(
          List.of(ActionId.CHANCES, ActionId.UNDO, ActionId.PAUSE, ActionId.RESUME, ActionId.RESUME)
              .get(random.nextInt(5)));
    }
    List<GameView> views = new ArrayList<>(screen.views());
    Collections.shuffle(views, random);

    GameView sent = null;
    GameView received = null;
    for (GameView view : views) {
      Object patch = Patch.between(sent, view);
      GameView next =
          patch == null
              ? received
              : Patch.apply(
                  received, Protocol.JSON.readTree(Protocol.write(patch)), GameView.class);
      assertThat(Protocol.JSON.readTree(Protocol.write(next)))
          .isEqualTo(Protocol.JSON.readTree(Protocol.write(view)));
      if (sent != null
          && sent.board() != null
          && view.board() != null
          && sent.board().drawing().equals(view.board().drawing())) {
        assertThat(next.board().drawing()).isSameAs(received.board().drawing());
      }
      sent = view;
      received = next;
    }
  }
}
