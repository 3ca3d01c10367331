package org.gridhall.app.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Transcript;
import org.gridhall.engine.text.Text;

/**
 * A spreadsheet's table with one game a row.
 *
 * @param headerLine the line of the column headings, from 1
 */
record CsvTable(int headerLine, char separator, List<String> headings) {
  /** Leaves room for titles and comments above the header. */
  private static final int LINES_TO_SEARCH = 20;

  /** Finds a header that has a heading, given in lower case, among others. */
  static Optional<CsvTable> find(String text, String heading) {
    List<String> top = text.lines().limit(LINES_TO_SEARCH).toList();
    for (int index = 0; index < top.size(); index++) {
      String line = top.get(index);
      if (line.toLowerCase(Locale.ROOT).contains(heading)) {
        for (char separator : List.of('\t', ';', ',')) {
          List<String> names = fields(line, separator);
          if (names.size() > 1 && names.stream().anyMatch(heading::equalsIgnoreCase)) {
            return Optional.of(new CsvTable(index + 1, separator, names));
          }
        }
      }
    }
    return Optional.empty();
  }

  List<Transcript> games(String text, FileFormat format) {
    List<Transcript> games = new ArrayList<>();
    int line = headerLine + 1;
    String body = text.lines().skip(headerLine).collect(Collectors.joining("\n"));
    try (JsonParser parser = parser(body, separator)) {
      while (parser.nextToken() != null) {
        List<String> row = row(parser);
        if (isGame(row)) {
          games.add(game(row, format).atLine(line));
          FileFormat.checkCount(games.size());
        }
        line += 1 + (int) row.stream().flatMapToInt(String::chars).filter(c -> c == '\n').count();
      }
    } catch (IOException e) {
      games.add(Transcript.refused(Text.of("files.badQuotes")).atLine(line));
    }
    return games;
  }

  private boolean isGame(List<String> row) {
    return !String.join("", row).isBlank()
        && !row.equals(headings)
        && Stream.of("#", "%", "```").noneMatch(row.get(0).strip()::startsWith);
  }

  private Transcript game(List<String> row, FileFormat format) {
    if (row.stream().skip(headings.size()).anyMatch(field -> !field.isBlank())) {
      return Transcript.refused(Text.of("files.longRow", row.size(), headings.size()));
    }
    Map<String, String> fields = new LinkedHashMap<>();
    for (int column = 0; column < Math.min(row.size(), headings.size()); column++) {
      String field = row.get(column).strip().replace('\n', ' ');
      if (!field.isEmpty() && !headings.get(column).isEmpty()) {
        fields.putIfAbsent(headings.get(column), field);
      }
    }
    return format.readRow(fields);
  }

  private static List<String> fields(String line, char separator) {
    try (JsonParser parser = parser(line, separator)) {
      parser.nextToken();
      return row(parser).stream().map(String::strip).toList();
    } catch (IOException otherSeparator) {
      return List.of();
    }
  }

  private static List<String> row(JsonParser parser) throws IOException {
    List<String> fields = new ArrayList<>();
    while (parser.nextToken() == JsonToken.VALUE_STRING) {
      fields.add(parser.getText());
    }
    return fields;
  }

  private static JsonParser parser(String text, char separator) throws IOException {
    JsonParser parser = new CsvFactory().createParser(text);
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    return parser;
  }
}
