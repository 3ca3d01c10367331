package org.gridhall.engine.share;

import static org.gridhall.engine.svg.Svg.escape;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Puzzles for paper: one HTML file that needs no other, with the solutions at its end. */
public final class PrintableSheet<S> {
  /** Boards of up to so many cells a side stand two abreast. */
  private static final int SMALL_SIDE = 12;

  /** A longer code would crowd out its board, and nobody would type it. */
  private static final int LONGEST_CODE = 400;

  /** Three rows of small boards, or two large ones, fit both A4 and Letter. */
  private static final String STYLE =
      """
      @page { margin: 14mm; }
      body { width: 180mm; margin: 0 auto; font: 9pt/1.3 system-ui, sans-serif; color: #000; }
      body { orphans: 1; widows: 1; }
      header { display: flex; align-items: baseline; gap: 5mm; border-bottom: 1pt solid; }
      h1 { margin: 0 0 1mm; font-size: 17pt; }
      header p { margin: 0; }
      figure { display: inline-block; box-sizing: border-box; width: 50%; margin: 0;
        padding: 4mm 3mm 0; vertical-align: top; text-align: center; break-inside: avoid; }
      figure svg { display: block; width: 100%; height: 63mm; margin: 1mm 0; }
      figure.large { width: 100%; }
      figure.large svg { height: 98mm; }
      figcaption b { font-size: 11pt; margin-right: 1.5mm; }
      figure p { margin: 1mm 0; }
      code { display: block; font: 7.5pt/1.3 ui-monospace, monospace; overflow-wrap: anywhere; }
      .solutions { break-before: page; }
      .solutions figure { width: 33.3%; }
      .solutions svg { height: 46mm; }
      .solutions figure.large { width: 50%; }
      .solutions figure.large svg { height: 66mm; }
      .solutions figure.line { width: 100%; text-align: left; }
      @media screen { header { margin-top: 12mm; } }
      """;

  private final Game<S> game;
  private final Locale language;
  private final Choices preferences;
  private final StringBuilder html = new StringBuilder();

  private PrintableSheet(Game<S> game, Locale language) {
    this.language = language;
    this.game = game;
    this.preferences =
        game.renderer().preferences().resolve(Options.parse(game.renderer().preferencesOnPaper()));
  }

  /**
   * Returns the sheet of the positions at some tables, which are left as they are. Solving takes up
   * to a second a puzzle.
   */
  public static <S> String of(List<Table<S>> puzzles, Locale language) {
    if (puzzles.isEmpty()) {
      throw Text.of("share.sheet.empty").refusal();
    }
    return new PrintableSheet<>(puzzles.get(0).game(), language)
        .write(puzzles.stream().map(PrintableSheet::opened).toList());
  }

  /** Returns a copy on which a deal that waits for a first move has been given one. */
  private static <S> Table<S> opened(Table<S> puzzle) {
    if (!puzzle.played().isEmpty()) {
      return puzzle.copy();
    }
    Table<S> table = new Table<>(CentreDeal.of(puzzle.start()));
    Move firstMove = table.start().firstMove();
    if (firstMove != null) {
      table.play(firstMove);
    }
    return table;
  }

  private String write(List<Table<S>> puzzles) {
    html.append(
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            .formatted(language.getLanguage()));
    element("title", Text.name(game).in(language));
    html.append("<style>\n").append(STYLE).append("</style>\n");
    header(Text.name(game), Text.label(game, game.about().pitch()));
    for (int i = 0; i < puzzles.size(); i++) {
      puzzle(i + 1, puzzles.get(i));
    }
    html.append("<section class=\"solutions\">\n");
    header(Text.of("share.sheet.solutions"), Text.name(game));
    for (int i = 0; i < puzzles.size(); i++) {
      answer(i + 1, SheetSolution.of(puzzles.get(i)));
    }
    return html.append("</section>\n</html>\n").toString();
  }

  private void header(Text title, Text subtitle) {
    html.append("<header>");
    element("h1", title.in(language));
    element("p", subtitle.in(language));
    html.append("</header>\n");
  }

  private void puzzle(int number, Table<S> table) {
    Picture<S> picture = Picture.of(game, table.visible(), preferences);
    Choices choices = table.start().choices();
    open(
        sizeOf(picture),
        number,
        Text.joined(
            " · ",
            game.options().all().stream().map(option -> describe(option, choices)).toList()));
    html.append(Svg.of(picture, Map.of(), false));
    String code = ShareCode.of(table.start());
    if (code.length() <= LONGEST_CODE) {
      element("code", code);
    }
    html.append("</figure>");
  }

  private void answer(int number, SheetSolution<S> answer) {
    if (answer.solved().isPresent()) {
      Picture<S> picture = Picture.of(game, answer.solved().get(), preferences);
      open(sizeOf(picture), number, answer.remark());
      html.append(Svg.of(picture, Map.of(), false));
    } else {
      open("line", number, answer.remark());
      element("p", String.join(" ", answer.moves()));
    }
    html.append("</figure>");
  }

  private void open(String kind, int number, Text caption) {
    html.append(
        "<figure class=\"%s\"><figcaption><b>%s</b> %s</figcaption>\n"
            .formatted(kind, number, escape(caption.in(language))));
  }

  private void element(String tag, String text) {
    html.append("<%s>%s</%s>\n".formatted(tag, escape(text), tag));
  }

  private static String sizeOf(Picture<?> picture) {
    int side = Math.max(picture.board().width(), picture.board().height());
    return side > SMALL_SIDE ? "large" : "small";
  }

  private <T> Text describe(Option<T> option, Choices choices) {
    return Text.of(
        "share.sheet.option",
        Text.label(game, option.label()),
        Text.label(game, option.display(choices.get(option))));
  }
}
