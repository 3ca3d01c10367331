package org.gridhall.net.server;

import java.util.Set;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.CoreHtmlNodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.text.Text;

/** A game's rules page as HTML, with a figure for each {@code board} block. */
record RulesHtml(Game<?> game, boolean dark, HtmlNodeRendererContext context)
    implements NodeRenderer {

  static String of(String markdown, Game<?> game, boolean dark) {
    return HtmlRenderer.builder()
        .escapeHtml(true)
        .sanitizeUrls(true)
        .nodeRendererFactory(context -> new RulesHtml(game, dark, context))
        .build()
        .render(Parser.builder().build().parse(markdown));
  }

  @Override
  public Set<Class<? extends Node>> getNodeTypes() {
    return Set.of(FencedCodeBlock.class);
  }

  @Override
  public void render(Node node) {
    if (node instanceof FencedCodeBlock block && "board".equals(block.getInfo())) {
      context.getWriter().raw(figure(block.getLiteral()));
    } else {
      new CoreHtmlNodeRenderer(context).render(node);
    }
  }

  private String figure(String block) {
    try {
      Illustration shown = Illustration.parse(game, block);
      return "<figure>%s<figcaption>%s</figcaption></figure>\n"
          .formatted(Svg.of(shown.picture(), shown.marks(), dark), Svg.escape(shown.caption()));
    } catch (BadInputException e) {
      return "<p>" + Svg.escape(Text.of(e).words()) + "</p>\n";
    }
  }
}
