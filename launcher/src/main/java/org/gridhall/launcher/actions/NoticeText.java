package org.gridhall.launcher.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** A notice's sentence, in which a cell's name lights the cell, and below it the marks' legend. */
public final class NoticeText {
  private static final Pattern WORD_ENDS =
      Pattern.compile("(?<![\\p{L}\\p{N}])|(?![\\p{L}\\p{N}])");
  private static final double KEY_SIZE = 18;

  private final Appearance appearance;
  private final Consumer<Command> commands;
  private final TextFlow sentence;
  private final FlowPane legend = Widgets.styled(new FlowPane(), "legend");
  private final VBox view;
  private @Nullable Notice shown;

  public NoticeText(String id, Appearance appearance, Consumer<Command> commands) {
    this.appearance = appearance;
    this.commands = commands;
    this.sentence = Widgets.withId(Widgets.styled(new TextFlow(), "sentence"), id);
    sentence.setAccessibleRole(AccessibleRole.TEXT);
    sentence.setMinHeight(Region.USE_PREF_SIZE);

    this.view = Widgets.styled(new VBox(sentence, legend), "notice-text");
  }

  public Node view() {
    return view;
  }

  /** Returns whether the words have changed. */
  public boolean show(Notice notice) {
    Notice before = shown;
    shown = notice;
    if (before == null || !before.legend().equals(notice.legend())) {
      legend.getChildren().setAll(notice.legend().stream().map(this::key).toList());
      Widgets.show(legend, !notice.legend().isEmpty());
    }
    if (before != null
        && before.text().equals(notice.text())
        && before.names().equals(notice.names())) {
      return false;
    }
    String words = notice.text().words();
    sentence.getChildren().setAll(parts(words, notice.names()));
    sentence.setAccessibleText(words);
    Widgets.show(view, !words.isEmpty());
    return true;
  }

  private List<Node> parts(String words, Map<String, Cell> names) {
    List<Node> parts = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    WORD_ENDS
        .splitAsStream(words)
        .forEach(
            word -> {
              Cell cell = names.get(word);
              if (cell == null) {
                plain.append(word);
              } else {
                parts.addAll(List.of(part(plain.toString()), name(word, cell)));
                plain.setLength(0);
              }
            });
    parts.add(part(plain.toString()));
    return parts;
  }

  private Node name(String word, Cell cell) {
    Node name = Widgets.styled(part(word), "cell-name");
    name.setOnMouseEntered(event -> commands.accept(new Command.PointName(cell)));
    name.setOnMouseExited(event -> commands.accept(new Command.PointName(null)));
    return name;
  }

  private static Node part(String words) {
    Node part = Widgets.styled(new javafx.scene.text.Text(words), "text");
    part.setPickOnBounds(true);
    return part;
  }

  private Node key(Notice.Key key) {
    StillView mark = new StillView(appearance, KEY_SIZE, KEY_SIZE);
    mark.show(key.mark());
    Label label = Widgets.styled(new Label(key.meaning().words(), mark), "caption");
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }
}
