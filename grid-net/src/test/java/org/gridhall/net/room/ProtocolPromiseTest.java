package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.gridhall.core.Level;
import org.gridhall.core.Press;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.GameDescriptions;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.RoomState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clients of other releases rely on every message, field and word that version 1 has had. */
class ProtocolPromiseTest extends RoomFixture {
  private static final Path RECORD = Path.of("src/test/resources/protocol-1.txt");

  private final Set<String> seen = new TreeSet<>();

  @Test
  void everyFieldAndWordIsStillThere() throws IOException, ClassNotFoundException {
    noteFields("games", GameDescriptions.class);
    noteFields("rooms.request", NewRoom.class);
    noteFields("rooms.answer", NewRoom.Opened.class);
    noteFields("state", RoomState.class);
    noteFields("error", Refusal.class);
    noteFields("file", Class.forName("org.gridhall.net.socket.MovesCodec$File"));
    noteWords("error.code", Refusal.Code.values());
    noteWords("press.press", Press.values());
    noteFields("view", GameView.class);
    noteFields("snapshot", Snapshot.class);
    noteKinds("command", Command.class);
    noteKinds("event", Event.class);
    noteWords(
        "state.can[]",
        (Enum<?>[])
            Class.forName("org.gridhall.net.socket.RoomStates$Permission").getEnumConstants());
    // The other causes come from files, which no room starts from.
    noteWords(
        "state.ending.cause",
        EnumSet.complementOf(EnumSet.of(Ending.Cause.RECORDED_LOSS, Ending.Cause.RECORDED_DRAW))
            .toArray(Ending.Cause[]::new));
    noteWords("state.notice.kind", Notice.Kind.values());
    noteWords("state.players[].level", Level.values());

    Path present = Files.write(Path.of("target", "protocol-1.txt"), seen);
    List<String> promised = Files.readAllLines(RECORD);
    assertThat(onTheWire(promised)).as("promised, but gone").isSubsetOf(onTheWire(seen));
    assertThat(onTheWire(seen))
        .as("new; to promise them for good, copy %s to %s", present, RECORD)
        .isSubsetOf(onTheWire(promised));
  }

  /** A text is sent as a string. */
  private static List<String> onTheWire(Collection<String> lines) {
    return lines.stream().map(line -> line.replaceFirst(" Text$", " String")).toList();
  }

  /**
   * A message with a wrong type or field would be malformed; these are done, or not allowed alone.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'type':'move','epoch':0,'number':1,'move':'e5'}  |
          {'type':'press','cell':'e5','press':'primary'}    |
          {'type':'choose','cell':'e5','verb':'flag'}       |
          {'type':'key','cell':'e5','key':'f'}              |
          {'type':'act','verb':'up'}                        |
          {'type':'point','cell':null}                      |
          {'type':'back'}                                   |
          {'type':'dismiss'}                                |
          {'type':'hint'}                                   |
          {'type':'pause','paused':true}                    |
          {'type':'offer','what':'rematch'}                 |
          {'type':'rename','name':'Ada'}                    |
          {'type':'theme','dark':true}                      |
          {'type':'prefer','preferences':{}}                |
          {'type':'ping','later':['a field',{'of':2}]}      |
          {'type':'undo'}                                   | not-allowed
          {'type':'redo'}                                   | not-allowed
          {'type':'resign','epoch':0}                       | not-allowed
          {'type':'offer','what':'draw'}                    | not-allowed
          {'type':'answer','what':'takeback','accept':true} | not-allowed
          {'type':'claim'}                                  | not-allowed
          {'type':'save'}                                   | not-allowed
          """)
  void everyMessageIsStillUnderstood(String message, String refusal) {
    open("minesweeper", "deal=random", null, "moves");

    ann.say(message);

    if (refusal != null) {
      ann.refused(refusal);
    }
    assertThat(
            ann.say("{'type':'press','cell':'z99','press':'primary'}")
                .refused("illegal")
                .text()
                .words())
        .contains("z99");
  }

  private void noteFields(String path, Class<?> message) {
    note(path, Protocol.JSON.constructType(message));
  }

  private void note(String path, JavaType type) {
    if (type.isContainerType()) {
      note(path + (type.isMapLikeType() ? ".*" : "[]"), type.getContentType());
    } else if (type.isEnumType()) {
      seen.add(path + " " + type.getRawClass().getSimpleName());
      noteWords(
          type.getRawClass().getSimpleName(), (Enum<?>[]) type.getRawClass().getEnumConstants());
    } else if (type.isRecordType()
        && !Set.of(Text.class, Cell.class).contains(type.getRawClass())) {
      for (BeanPropertyDefinition field :
          Protocol.JSON.getSerializationConfig().introspect(type).findProperties()) {
        note(path + "." + field.getName(), field.getPrimaryType());
      }
    } else {
      seen.add(path + " " + type.getRawClass().getSimpleName());
    }
  }

  private void noteWords(String field, Enum<?>[] constants) {
    for (Enum<?> constant : constants) {
      seen.add(field + " = " + EnumWords.of(constant));
    }
  }

  private void noteKinds(String field, Class<?> sealed) {
    for (Class<?> kind : sealed.getPermittedSubclasses()) {
      seen.add(field + ".type = " + kind.getSimpleName());
      noteFields(field + "(" + kind.getSimpleName() + ")", kind);
    }
  }
}
