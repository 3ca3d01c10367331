package org.gridhall.launcher.cli;

import java.io.InputStream;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.home.Home;

/** What a command works with. */
record Host(Home home, InputStream input, Output output) {
  Catalog loadCatalog() {
    return Catalog.load(home.plugins());
  }
}
