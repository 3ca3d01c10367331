package org.gridhall.launcher.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.gridhall.core.Cell;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.jspecify.annotations.Nullable;

/** Maps and lists as one line of JSON. It streams, since an ObjectMapper is slow to start. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  /** Returns an object whose fields keep their order and may be null. */
  static Map<String, @Nullable Object> object() {
    return new LinkedHashMap<>();
  }

  static @Nullable Integer orNull(OptionalInt number) {
    return number.isPresent() ? number.getAsInt() : null;
  }

  /** Returns options by key, the numbers among them as numbers. */
  static Map<String, @Nullable Object> settings(Options options, Map<String, String> texts) {
    Map<String, @Nullable Object> settings = object();
    for (Option<?> option : options.all()) {
      String text = texts.get(option.key());
      if (text != null) {
        settings.put(option.key(), option.isNumber() ? Integer.valueOf(text) : text);
      }
    }
    return settings;
  }

  static String write(Map<String, ?> fields) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      write(json, fields);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value instanceof Cell cell ? cell.toString() : value);
    }
  }
}
