package org.gridhall.launcher.window;

import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.home.Home;

/** Opens the window and returns when it is closed. Nothing else outside it loads JavaFX. */
public final class Window {
  private Window() {}

  public static void showPicker(Home home, Catalog catalog) {
    if (home != null) {
      throw new NoWindowException("The window is not built yet.");
    }
  }

  public static void showMenu(Home home, Catalog catalog, Game<?> game) {
    showPicker(home, catalog);
  }

  /** Opens a game at the position of a table, with a fresh clock. */
  public static void showTable(Home home, Catalog catalog, Table<?> table) {
    showPicker(home, catalog);
  }
}
