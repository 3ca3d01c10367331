package org.gridhall.engine.conformance;

import java.util.List;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.text.Text;

/** Checks what a player sees before a game: the picker's position, and the rules page. */
final class ShowcaseCheck {
  private static final Pattern PICTURE = Pattern.compile("(?ms)^```board *$(.*?)^```");

  private ShowcaseCheck() {}

  static <S> void verify(Game<S> game) {
    String page = game.about().rulesPage();
    Violation.require(!page.isBlank(), "check.emptyPage");
    PICTURE.matcher(page).results().forEach(block -> picture(game, block.group(1).strip()));
    game.about()
        .showcase()
        .flatMap(text -> GamePosition.first(game, StartSettings.of(text), 0))
        .ifPresent(shown -> shown.verify(() -> new PaintingCheck<>(game).inEveryLook(shown)));
  }

  private static void picture(Game<?> game, String block) {
    Violation.runAt(
        CheckLocation.of(() -> Text.plain(block)),
        () -> {
          try {
            Illustration shown = Illustration.parse(game, block);
            Violation.requireOnBoard(
                shown.picture().board(),
                shown.marks().getOrDefault(Mark.EVIDENCE, List.of()),
                Text.of("check.ownerPicture"));
          } catch (BadInputException refusal) {
            throw new Violation("check.pictureRefused", refusal.getMessage());
          }
        });
  }
}
