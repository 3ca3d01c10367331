package org.gridhall.engine.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** One kind of stored JSON: an object that names its format and version, around a record. */
record StoredJson<T>(String format, int version, Class<T> type) {
  static final int MOST_MEGABYTES = 16;
  private static final int DEEPEST = 16;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  byte[] write(T value) {
    ObjectNode root = MAPPER.createObjectNode().put("format", format).put("version", version);
    root.setAll(MAPPER.<ObjectNode>valueToTree(value));
    try {
      return (MAPPER.writer(new DefaultPrettyPrinter()).writeValueAsString(root) + "\n")
          .getBytes(StandardCharsets.UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  T read(Path file) throws IOException, UnreadableException {
    if (Files.size(file) > MOST_MEGABYTES << 20) {
      throw UnreadableException.damaged("it is larger than the limit of " + MOST_MEGABYTES + " MB");
    }
    return read(Files.readAllBytes(file));
  }

  T read(byte[] bytes) throws UnreadableException {
    try {
      JsonNode root = MAPPER.readTree(bytes);
      if (!root.path("format").asText().equals(format) || root.path("version").asInt() < 1) {
        throw UnreadableException.damaged("it is not in the format " + format);
      }
      if (root.path("version").asInt() > version) {
        throw UnreadableException.fromNewerVersion();
      }
      return MAPPER.treeToValue(root, type);
    } catch (IOException e) {
      throw UnreadableException.damaged(describe(e));
    }
  }

  private static String describe(IOException failure) {
    if (failure instanceof StreamConstraintsException) {
      return "it is nested deeper than " + DEEPEST + " levels, or holds an overlong value";
    }
    if (failure.getCause() instanceof IllegalArgumentException invalid) {
      return String.valueOf(invalid.getMessage());
    }
    if (failure instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      return "its field '" + mapping.getPath().get(0).getFieldName() + "' is missing or wrong";
    }
    JsonLocation at =
        failure instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
    return at != null && at.getLineNr() > 0
        ? "its JSON breaks off at line " + at.getLineNr()
        : "a field is missing";
  }
}
