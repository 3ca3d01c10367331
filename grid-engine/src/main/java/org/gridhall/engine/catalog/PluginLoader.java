package org.gridhall.engine.catalog;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;
import org.gridhall.core.Game;

/** Loads one plugin, and hides the host's service entries, which it would otherwise repeat. */
final class PluginLoader extends URLClassLoader {
  PluginLoader(URL[] path) {
    super(path, Game.class.getClassLoader());
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith("META-INF/services/") ? findResources(name) : super.getResources(name);
  }
}
