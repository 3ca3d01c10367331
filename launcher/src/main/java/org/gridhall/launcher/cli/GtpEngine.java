package org.gridhall.launcher.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.launcher.home.Release;

/** The engine's side of the Go Text Protocol, version 2: reads commands and frames the answers. */
final class GtpEngine {
  private static final int MAX_LINE_LENGTH = 1000;
  private static final String SYNTAX_ERROR = "syntax error";
  private static final Pattern WORDS = Pattern.compile("([0-9]*) ?([^ ]*) ?(.*?) ?");

  private final Output output;

  /** Each takes the rest of its line, and answers or throws a {@link BadInputException}. */
  private final Map<String, UnaryOperator<String>> commands = new LinkedHashMap<>();

  private boolean quit;

  GtpEngine(GtpGame<?> game, Output output) {
    this.output = output;

    commands.put("protocol_version", rest -> "2");
    commands.put("name", rest -> "Gridhall");
    commands.put("version", rest -> Release.version().orElse(""));
    commands.put("known_command", rest -> String.valueOf(commands.containsKey(rest)));
    commands.put("list_commands", rest -> String.join("\n", commands.keySet()));
    addAction("quit", "", rest -> quit = true);
    commands.put("list_games", rest -> game.name());
    addAction("set_game", ".+", game::requireNamed);
    addAction("boardsize", "[0-9]{1,9}", rest -> game.resize(Integer.parseInt(rest)));
    addAction("clear_board", "", rest -> game.clear());
    addAction("play", "[^ ]+ .+", rest -> play(game, rest.split(" ", 2)));
    commands.put("genmove", rest -> game.generate(seat(rest)));
    addAction("undo", "", rest -> game.undo());
    commands.put("showboard", rest -> "\n" + game.board().replaceAll("\n\\s*\n", "\n"));
    commands.put("final_score", rest -> game.score());
    addAction("komi", "[-+]?([0-9]++\\.?|\\.[0-9])[0-9]*+([eE][-+]?[0-9]+)?", rest -> {});
    addAction("time_settings", "[0-9]+ [0-9]+ [0-9]+", rest -> setTime(game, rest.split(" ", 3)));
    addAction(
        "time_left",
        "[^ ]+ -?[0-9]+(\\.[0-9]*)? [0-9]+",
        rest -> setTimeLeft(game, rest.split(" ", 3)));
  }

  /** Answers until told to quit, or the input ends. */
  void answerAll(InputStream input) throws IOException {
    InputStream bytes = new BufferedInputStream(input);
    StringBuilder line = new StringBuilder();
    boolean comment = false;
    while (!quit) {
      int next = bytes.read();
      if (next == '\n' || next < 0) {
        answer(line.toString());
        line.setLength(0);
        comment = false;
        quit |= next < 0;
      } else if (comment || next == '#') {
        comment = true;
      } else {
        append(line, next == '\t' ? ' ' : (char) next);
      }
    }
  }

  /** Drops control characters, repeated spaces, and whatever follows a line that is too long. */
  private static void append(StringBuilder line, char next) {
    boolean spare = next == ' ' && (line.isEmpty() || line.charAt(line.length() - 1) == ' ');
    if (!spare && !Character.isISOControl(next) && line.length() <= MAX_LINE_LENGTH) {
      line.append(next);
    }
  }

  private void answer(String line) {
    Matcher words = WORDS.matcher(line);
    if (line.isEmpty() || !words.matches()) {
      return;
    }
    String id = words.group(1);
    UnaryOperator<String> command = commands.get(words.group(2));
    try {
      if (line.length() > MAX_LINE_LENGTH) {
        throw new BadInputException("line too long");
      }
      if (command == null) {
        throw new BadInputException("unknown command");
      }
      output.text("=" + id + " " + command.apply(words.group(3)) + "\n");
    } catch (BadInputException e) {
      output.text("?" + id + " " + e.getMessage() + "\n");
    }
  }

  /** Adds a command that has nothing to answer, and whose arguments must match a pattern. */
  private void addAction(String name, String syntax, Consumer<String> action) {
    commands.put(
        name,
        rest -> {
          if (!rest.matches(syntax)) {
            throw new BadInputException(SYNTAX_ERROR);
          }
          action.accept(rest);
          return "";
        });
  }

  private static void play(GtpGame<?> game, String[] colourAndMove) {
    game.play(seat(colourAndMove[0]), colourAndMove[1]);
  }

  private static void setTime(GtpGame<?> game, String[] words) {
    game.clock()
        .set(
            Double.parseDouble(words[0]),
            Double.parseDouble(words[1]),
            (int) Double.parseDouble(words[2]));
  }

  private static void setTimeLeft(GtpGame<?> game, String[] words) {
    game.clock()
        .setLeft(seat(words[0]), Double.parseDouble(words[1]), (int) Double.parseDouble(words[2]));
  }

  private static int seat(String colour) {
    return switch (colour.toLowerCase(Locale.ROOT)) {
      case "b", "black" -> 0;
      case "w", "white" -> 1;
      default -> throw new BadInputException(SYNTAX_ERROR);
    };
  }
}
