package org.gridhall.launcher.help;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Lays out a game's rules. Markup that it does not know, such as HTML, is left out. */
public final class RulesPage {
  private static final double PICTURE_CELL = 32;
  private static final double LARGEST_PICTURE = 280;
  private static final double NARROWEST_CAPTION = 170;

  private final Catalog catalog;
  private final Dialogs dialogs;
  private final Appearance appearance;
  private final BackgroundTasks background;

  @Inject
  RulesPage(Catalog catalog, Dialogs dialogs, Appearance appearance, BackgroundTasks background) {
    this.catalog = catalog;
    this.dialogs = dialogs;
    this.appearance = appearance;
    this.background = background;
  }

  /**
   * Shows the rules of the game with this id, unless its plugin is missing, as it may be in a room.
   */
  public void show(String game) {
    catalog.find(game).ifPresent(this::show);
  }

  private void show(Game<?> game) {
    Node document = Parser.builder().build().parse(game.about().rulesPage(Language.current()));
    // The dialog has a title already.
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    VBox page = Widgets.styled(blocks(game, document), "page");
    dialogs
        .showPage(Text.of("window.rules.title", Text.name(game)), "rules-page", page)
        .setMaxHeight(Double.MAX_VALUE);
  }

  private VBox blocks(Game<?> game, Node parent) {
    VBox box = Widgets.styled(new VBox(), "blocks");
    FlowPane pictures = null;
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof FencedCodeBlock fence && "board".equals(fence.getInfo())) {
        if (pictures == null) {
          pictures = Widgets.styled(new FlowPane(), "pictures");
          pictures.setRowValignment(VPos.TOP);
          box.getChildren().add(pictures);
        }
        pictures.getChildren().add(picture(game, fence.getLiteral()));
      } else {
        pictures = null;
        box.getChildren().add(block(game, block));
      }
    }
    return box;
  }

  private Region block(Game<?> game, Node block) {
    if (block instanceof ListBlock) {
      return list(game, block);
    }
    if (block instanceof BlockQuote) {
      return Widgets.styled(blocks(game, block), "quote");
    }
    if (block instanceof FencedCodeBlock code) {
      return Widgets.text(Text.plain(code.getLiteral().stripTrailing()), "code");
    }
    if (block instanceof IndentedCodeBlock code) {
      return Widgets.text(Text.plain(code.getLiteral().stripTrailing()), "code");
    }
    TextFlow flow = new TextFlow();
    inline(block, block instanceof Heading ? List.of(Styles.TITLE_4) : List.of(), flow);
    return Widgets.styled(flow, block instanceof Heading ? "heading" : "paragraph");
  }

  private Region list(Game<?> game, Node list) {
    VBox items = Widgets.styled(new VBox(), "items");
    int number = 1;
    for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
      Label marker =
          Widgets.text(Text.plain(list instanceof OrderedList ? number++ + "." : "•"), "marker");
      VBox content = blocks(game, item);
      HBox.setHgrow(content, Priority.ALWAYS);
      items.getChildren().add(new HBox(marker, content));
    }
    return items;
  }

  private static void inline(Node parent, List<String> styles, TextFlow flow) {
    for (Node part = parent.getFirstChild(); part != null; part = part.getNext()) {
      List<String> own = new ArrayList<>(styles);
      String literal = null;
      if (part instanceof org.commonmark.node.Text text) {
        literal = text.getLiteral();
      } else if (part instanceof Code code) {
        literal = code.getLiteral();
        own.add("code");
      } else if (part instanceof SoftLineBreak || part instanceof HardLineBreak) {
        literal = part instanceof SoftLineBreak ? " " : "\n";
      } else if (part instanceof StrongEmphasis || part instanceof Emphasis) {
        own.add(part instanceof Emphasis ? Styles.TEXT_ITALIC : Styles.TEXT_BOLD);
      }
      if (literal != null) {
        flow.getChildren()
            .add(Widgets.styled(new javafx.scene.text.Text(literal), own.toArray(String[]::new)));
      }
      inline(part, own, flow);
    }
  }

  private Region picture(Game<?> game, String block) {
    VBox figure = Widgets.styled(new VBox(), "figure");
    background.run(
        () -> Illustration.parse(game, block),
        illustration -> fill(figure, illustration),
        failure -> figure.getChildren().add(Widgets.text(Faults.explain(failure), Styles.DANGER)));
    return figure;
  }

  private void fill(VBox figure, Illustration illustration) {
    Picture<?> picture = illustration.picture();
    double longest = Math.max(picture.width(), picture.height());
    double cell = Math.min(PICTURE_CELL, LARGEST_PICTURE / longest);
    StillView view =
        new StillView(
            appearance, Math.ceil(picture.width() * cell), Math.ceil(picture.height() * cell));
    view.show(illustration);
    figure.setPrefWidth(Math.max(appearance.zoomed(NARROWEST_CAPTION).get(), view.getPrefWidth()));
    figure.getChildren().addAll(view, Widgets.text(Text.plain(illustration.caption()), "caption"));
  }
}
