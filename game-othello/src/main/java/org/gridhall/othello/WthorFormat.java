package org.gridhall.othello;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;

/**
 * The games of the French federation's database WTHOR. After a header of 16 bytes each game has 68:
 * its tournament and players as numbers into two files of names, two scores, and 60 moves.
 */
final class WthorFormat implements FileFormat {
  private static final int HEADER = 16;
  private static final int COUNT_AT = 4;
  private static final int YEAR_AT = 10;
  private static final int SIDE_AT = 12;
  private static final int KIND_AT = 13;
  private static final int GAME = 68;
  private static final int SCORE_AT = 6;
  private static final int MOVES_AT = 8;
  private static final int PLAYER_NAME = 20;
  private static final int TOURNAMENT_NAME = 26;
  private static final int CELLS = 64;

  /** A move is ten times its row, and its column. */
  private static final List<String> MOVES =
      IntStream.range(0, 256)
          .mapToObj(
              code ->
                  code % 10 >= 1 && code % 10 <= 8 && code > 10 && code < 90
                      ? new Cell(code % 10 - 1, code / 10 - 1).toString()
                      : "")
          .toList();

  @Override
  public String name() {
    return "WTHOR";
  }

  @Override
  public List<String> extensions() {
    return List.of("wtb");
  }

  @Override
  public boolean recognises(String text) {
    return false;
  }

  @Override
  public List<Transcript> read(String text) {
    throw Messages.refusal("wthor.notText");
  }

  /** The header begins with the file's century, year, month and day, and no text does. */
  @Override
  public boolean recognisesBytes(byte[] file) {
    return file.length >= HEADER
        && (file[0] == 19 || file[0] == 20)
        && file[2] >= 0
        && file[2] <= 12
        && file[3] >= 0
        && file[3] <= 31
        && file[COUNT_AT + 3] == 0;
  }

  @Override
  public List<Transcript> readBytes(byte[] file, Function<String, Optional<byte[]>> beside) {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int count = bytes.getInt(COUNT_AT);
    if (count == 0 && file.length > HEADER) {
      throw Messages.refusal("wthor.noGames");
    }
    if ((file[SIDE_AT] != 0 && file[SIDE_AT] != 8) || file[KIND_AT] != 0) {
      throw Messages.refusal("wthor.otherSize");
    }
    FileFormat.checkCount(count);
    if (file.length != HEADER + count * GAME) {
      throw Messages.refusal("wthor.badLength", count, HEADER + count * GAME, file.length);
    }
    List<String> players = names(beside.apply("WTHOR.JOU"), PLAYER_NAME);
    List<String> tournaments = names(beside.apply("WTHOR.TRN"), TOURNAMENT_NAME);
    String year = String.valueOf((int) bytes.getChar(YEAR_AT));
    return new AbstractList<>() {
      @Override
      public int size() {
        return count;
      }

      @Override
      public Transcript get(int index) {
        int at = HEADER + Objects.checkIndex(index, count) * GAME;
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", named(tournaments, bytes.getChar(at), "Tournament "));
        tags.put("Date", year);
        tags.put("Black", named(players, bytes.getChar(at + 2), "Player "));
        tags.put("White", named(players, bytes.getChar(at + 4), "Player "));
        return game(file, at, tags);
      }
    };
  }

  private static Transcript game(byte[] file, int at, Map<String, String> tags) {
    int black = Byte.toUnsignedInt(file[at + SCORE_AT]);
    Transcript game = moves(file, at);
    if (black <= CELLS) {
      tags.put("Result", black + "-" + (CELLS - black));
      tags.put("TheoreticalScore", String.valueOf(Byte.toUnsignedInt(file[at + SCORE_AT + 1])));
      game =
          game.withStatus(
              2 * black == CELLS ? Status.drawn() : Status.won(2 * black > CELLS ? 0 : 1));
    }
    return game.withTags(tags)
        .withTitle(tags.getOrDefault("Event", ""))
        .withPlayers(List.of(tags.getOrDefault("Black", ""), tags.getOrDefault("White", "")));
  }

  /** Passes are left out, and zeros follow the last move. */
  private static Transcript moves(byte[] file, int at) {
    int end = at + GAME;
    while (end > at + MOVES_AT && file[end - 1] == 0) {
      end--;
    }
    String[] moves = new String[end - at - MOVES_AT];
    for (int index = 0; index < moves.length; index++) {
      int code = Byte.toUnsignedInt(file[at + MOVES_AT + index]);
      moves[index] = MOVES.get(code);
      if (moves[index].isEmpty()) {
        return Transcript.refused(Messages.get("wthor.badMove", index + 1, code));
      }
    }
    return Transcript.from(OthelloNotation.START_TEXT).withMoves(List.of(moves));
  }

  private static String named(List<String> names, int number, String kind) {
    return number < names.size() ? names.get(number) : kind + number;
  }

  private static List<String> names(Optional<byte[]> file, int length) {
    byte[] bytes = file.orElse(new byte[0]);
    List<String> names = new ArrayList<>();
    for (int at = HEADER;
        at + length <= bytes.length && names.size() <= Character.MAX_VALUE;
        at += length) {
      names.add(
          new String(bytes, at, length, StandardCharsets.ISO_8859_1).split("\0", 2)[0].strip());
    }
    return names;
  }
}
