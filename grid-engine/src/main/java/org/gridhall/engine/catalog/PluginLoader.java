package org.gridhall.engine.catalog;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Game;
import org.jspecify.annotations.Nullable;

/**
 * Loads one plugin. It sees the JDK, the API and its own files, so the libraries that it brings
 * meet neither the host's nor another plugin's.
 */
final class PluginLoader extends ClassLoader {
  /** A stack frame carries its loader's name, which thus leads from a fault to its jar. */
  private static final String NAME_PREFIX = "plugin ";

  private static final String API = Game.class.getPackageName() + ".";

  static {
    registerAsParallelCapable();
  }

  private final PluginFiles files;

  PluginLoader(String pluginName, PluginFiles files) {
    super(NAME_PREFIX + pluginName, getPlatformClassLoader());
    this.files = files;
  }

  /** Returns the plugin that a class loader of this name serves, if it serves one. */
  static Optional<String> pluginOf(@Nullable String loaderName) {
    return Optional.ofNullable(loaderName)
        .filter(name -> name.startsWith(NAME_PREFIX))
        .map(name -> name.substring(NAME_PREFIX.length()));
  }

  static boolean isApi(String className) {
    return className.startsWith(API);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (isApi(name)) {
      return Game.class.getClassLoader().loadClass(name);
    }
    byte[] code =
        files
            .find(name.replace('.', '/') + ".class")
            .orElseThrow(() -> new ClassNotFoundException(name));
    return defineClass(name, code, 0, code.length);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return files.find(name).map(bytes -> urlOf(name, bytes)).orElse(null);
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
  }

  @SuppressWarnings("deprecation") // Its replacement needs Java 20.
  private static URL urlOf(String name, byte[] bytes) {
    try {
      return new URL("plugin", "", -1, "/" + name, new Resource(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Resource extends URLStreamHandler {
    private final byte[] bytes;

    Resource(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    protected URLConnection openConnection(URL url) {
      return new URLConnection(url) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(bytes);
        }
      };
    }
  }
}
