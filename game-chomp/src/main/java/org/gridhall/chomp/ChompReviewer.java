package org.gridhall.chomp;

import java.util.List;
import org.gridhall.chomp.Advice.Result;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/** Judges a bite by what is proven about the bar before it and after it. */
final class ChompReviewer {
  private final BestMoveFinder finder;

  ChompReviewer(BestMoveFinder finder) {
    this.finder = finder;
  }

  Judgement judge(Staircase before, Cell bite, Budget budget) {
    Staircase left = before.after(bite);
    if (before.tiles() == 1) {
      return Judgement.of(Verdict.BEST, Messages.get("review.onlyPoison")).withStanding(0);
    }
    Advice best = finder.advise(before, budget.share(0.7));
    if (left.tiles() == 0) {
      return Judgement.of(
              best.result() == Result.LOST ? Verdict.MISTAKE : Verdict.BLUNDER,
              Messages.get("review.eatsPoison"))
          .withBetter(Move.of(best.bite()))
          .withStanding(0);
    }
    if (best.result() == Result.LOST) {
      Phrase lost =
          LostFamily.nameOf(before)
              .map(name -> Messages.get("review.lostFamily", name))
              .orElse(Messages.get("lost"));
      return Judgement.of(Verdict.GOOD, lost).withStanding(0);
    }
    Advice reply = finder.advise(left, budget);
    return switch (reply.result()) {
      case LOST -> winning(left);
      case WON -> losing(before, best, left, reply.bite()).withStanding(0);
      case UNKNOWN -> unproven(before, best).withStanding(0.5);
    };
  }

  private static Judgement winning(Staircase left) {
    Phrase how =
        LostFamily.nameOf(left)
            .map(name -> Messages.get("review.winsLeaving", name))
            .orElse(Messages.get("review.wins"));
    return Judgement.of(Verdict.BEST, how).withStanding(1);
  }

  private static Judgement losing(Staircase before, Advice best, Staircase left, Cell reply) {
    Phrase harm = aboutBite("review.allows", left, reply);
    Judgement judgement;
    if (best.result() == Result.WON) {
      judgement =
          Judgement.of(Verdict.BLUNDER, Phrase.sentences(harm, missedWin(before, best)))
              .withBetter(Move.of(best.bite()));
    } else if (BestMoveFinder.hasSimpleWin(left)
        && !BestMoveFinder.hasSimpleWin(before.after(best.bite()))) {
      Phrase instead = Messages.get("review.safer", best.bite());
      judgement =
          Judgement.of(Verdict.MISTAKE, Phrase.sentences(harm, instead))
              .withBetter(Move.of(best.bite()));
    } else {
      Phrase excuse = Messages.get("review.tooLarge");
      judgement = Judgement.of(Verdict.GUESS, Phrase.sentences(harm, excuse));
    }
    return judgement.restingOn(List.of(reply));
  }

  private static Judgement unproven(Staircase before, Advice best) {
    Phrase doubt = Messages.get("review.unproven");
    return best.result() == Result.WON
        ? Judgement.of(Verdict.MISTAKE, Phrase.sentences(doubt, missedWin(before, best)))
            .withBetter(Move.of(best.bite()))
        : Judgement.of(Verdict.GUESS, doubt);
  }

  private static Phrase missedWin(Staircase before, Advice best) {
    return aboutBite("review.missed", before, best.bite());
  }

  /** Each such sentence has a second form, which names the family that the bite leaves. */
  private static Phrase aboutBite(String key, Staircase shape, Cell bite) {
    return LostFamily.nameOf(shape.after(bite))
        .map(name -> Messages.get(key + "Leaving", bite, name))
        .orElse(Messages.get(key, bite));
  }
}
