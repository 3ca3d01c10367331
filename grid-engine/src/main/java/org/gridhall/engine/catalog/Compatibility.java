package org.gridhall.engine.catalog;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridhall.core.Game;

/**
 * Finds what a plugin needs of a newer Java or a newer API. Java itself would find out only when
 * the line runs, in the middle of a game.
 */
final class Compatibility {
  private final Map<String, Optional<Set<String>>> membersByClass = new HashMap<>();

  private Compatibility() {}

  /** Returns why a plugin cannot run here, if it cannot. */
  static Optional<String> objection(PluginFiles files) {
    Compatibility check = new Compatibility();
    return files.names().stream()
        .filter(name -> name.endsWith(".class") && !isBookkeeping(name))
        .flatMap(name -> check.objection(name, files.find(name).orElseThrow()).stream())
        .findFirst();
  }

  /** Neither a jar's own folder nor the twin that macOS adds to a file is ever loaded. */
  private static boolean isBookkeeping(String name) {
    return name.startsWith("META-INF/") || ("/" + name).contains("/._");
  }

  private Optional<String> objection(String name, byte[] code) {
    try {
      ClassFile file = new ClassFile(code);
      if (file.isTooNew()) {
        return Optional.of(
            "it was compiled for Java %s, and this is Java %s."
                .formatted(file.java(), Runtime.version().feature()));
      }
      return missingApi(file)
          .map(part -> "it needs a newer Gridhall, whose API has " + part + ".")
          .findFirst();
    } catch (IOException | RuntimeException e) {
      return Optional.of("its file " + name + " is damaged.");
    }
  }

  private Stream<String> missingApi(ClassFile file) {
    Stream<String> classes =
        file.classes().stream().filter(type -> PluginLoader.isApi(type) && members(type).isEmpty());
    Stream<String> members =
        file.members().stream()
            .filter(member -> PluginLoader.isApi(member.owner()) && !exists(member))
            .map(member -> member.owner() + "." + member.name());
    return Stream.concat(classes, members);
  }

  private boolean exists(ClassFile.Member member) {
    return members(member.owner()).orElse(Set.of()).contains(member.name() + member.descriptor());
  }

  private Optional<Set<String>> members(String className) {
    return membersByClass.computeIfAbsent(className, Compatibility::signatures);
  }

  private static Optional<Set<String>> signatures(String className) {
    Class<?> type;
    try {
      type = Class.forName(className, false, Game.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
    Set<String> found = new HashSet<>();
    // Reflection leaves Object's methods out of an interface's.
    for (Class<?> owner : List.of(type, Object.class)) {
      for (Method method : owner.getMethods()) {
        found.add(method.getName() + descriptor(method.getReturnType(), method));
      }
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      found.add("<init>" + descriptor(void.class, constructor));
    }
    for (Field field : type.getFields()) {
      found.add(field.getName() + field.getType().descriptorString());
    }
    return Optional.of(found);
  }

  private static String descriptor(Class<?> result, Executable code) {
    return MethodType.methodType(result, code.getParameterTypes()).descriptorString();
  }
}
