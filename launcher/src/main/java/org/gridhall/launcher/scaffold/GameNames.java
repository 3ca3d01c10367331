package org.gridhall.launcher.scaffold;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;

/** What a new game is called by players, in commands and in Java. */
record GameNames(String shown, List<String> words) {
  private static final int LONGEST_ID = 40;

  /** Takes a name as a person or a folder has it, such as "Four Winds" or "four-winds". */
  static GameNames of(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("[\\p{M}'’]", "");
    List<String> words =
        Pattern.compile("[A-Za-z0-9]+").matcher(plain).results().map(MatchResult::group).toList();
    if (words.isEmpty() || String.join("-", words).length() > LONGEST_ID) {
      throw Text.of("cli.scaffold.badName", LONGEST_ID, BadInputException.quote(name)).refusal();
    }
    boolean folderStyle = name.matches("[a-z0-9_-]+");
    String spaced = name.replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
    return new GameNames(folderStyle ? capitalised(String.join(" ", words)) : spaced, words);
  }

  String id() {
    return String.join("-", words).toLowerCase(Locale.ROOT);
  }

  String packageName() {
    String last = id().replace("-", "");
    return "com.example." + (SourceVersion.isName(last) ? last : "game" + last);
  }

  /** Returns a name for the class that this source does not use for anything else. */
  String className(String source) {
    String name = words.stream().map(GameNames::capitalised).collect(Collectors.joining());
    if (!SourceVersion.isName(name)) {
      return "Game" + name;
    }
    return Pattern.compile("\\b" + name + "\\b").matcher(source).find() ? "My" + name : name;
  }

  private static String capitalised(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
