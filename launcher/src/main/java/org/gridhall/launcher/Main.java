package org.gridhall.launcher;

import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.window.NoWindowException;
import org.gridhall.launcher.window.Window;

/** Starts Gridhall. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Home home = Home.locate();
    try {
      Window.showPicker(home, Catalog.load(home.plugins()));
    } catch (NoWindowException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
