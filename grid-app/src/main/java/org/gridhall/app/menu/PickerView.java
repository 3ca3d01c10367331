package org.gridhall.app.menu;

import java.util.List;
import org.gridhall.engine.text.Text;

/**
 * The games to choose from.
 *
 * @param notes on unfinished games whose plugin is missing
 */
public record PickerView(List<Card> cards, List<Text> notes) {
  /** One game; an unfinished one can be continued. */
  public record Card(String id, Text name, Text pitch, Text players, boolean unfinished) {}
}
