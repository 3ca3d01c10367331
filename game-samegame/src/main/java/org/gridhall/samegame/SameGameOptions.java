package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.samegame.solver.Scoring;

/** What a player may choose before a deal. */
final class SameGameOptions {
  enum Dealing {
    CLEARABLE,
    RANDOM
  }

  static final Option<Integer> WIDTH = Option.number("width", "Width", 2, Board.MAX_SIDE, 15);
  static final Option<Integer> HEIGHT = Option.number("height", "Height", 2, Board.MAX_SIDE, 10);
  static final Option<Integer> KINDS =
      Option.number("kinds", "Kinds", 2, Gem.KINDS.size(), 4)
          .defaultingTo(SameGameOptions::fittingKinds)
          .withHelp("More kinds make smaller groups. At most half as many as there are cells.");
  static final Option<Dealing> DEAL =
      Option.choice("deal", "Deal", Dealing.CLEARABLE)
          .withHelp("A clearable board can be emptied; a random one makes no such promise.");
  static final Option<Scoring> SCORING =
      Option.choice("scoring", "Scoring", Scoring.CLASSIC)
          .withHelp("Classic counts every tile. Research is the scoring of published results.");

  static final Options ALL =
      Options.of(WIDTH, HEIGHT, KINDS, DEAL, SCORING)
          .withPreset("8 × 6", "width=8 height=6 kinds=3")
          .withPreset("15 × 10", "width=15 height=10 kinds=4")
          .withPreset("15 × 15", "width=15 height=15 kinds=5")
          .withCheck(SameGameOptions::requireTwoOfEachKind);

  private SameGameOptions() {}

  /** Agrees with the presets at their sizes. */
  private static int fittingKinds(Choices size) {
    int cells = size.get(WIDTH) * size.get(HEIGHT);
    if (cells < 100) {
      return cells < 25 ? 2 : 3;
    }
    return cells < 225 ? 4 : 5;
  }

  private static void requireTwoOfEachKind(Choices choices) {
    int most = choices.get(WIDTH) * choices.get(HEIGHT) / 2;
    if (choices.get(KINDS) > most) {
      throw new BadInputException(
          text("tooManyKinds", choices.get(WIDTH), choices.get(HEIGHT), most, choices.get(KINDS)),
          "kinds=" + most);
    }
  }
}
