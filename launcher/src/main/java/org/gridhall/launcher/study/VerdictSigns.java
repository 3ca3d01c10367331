package org.gridhall.launcher.study;

import java.util.Locale;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Each verdict's name and sign, which differ in shape as well as in colour. */
final class VerdictSigns {
  private VerdictSigns() {}

  static Text name(Verdict verdict) {
    return Text.of("verdict.name." + verdict.name().toLowerCase(Locale.ROOT));
  }

  static FontIcon of(Verdict verdict) {
    Ikon shape =
        switch (verdict) {
          case BEST -> MaterialDesignS.STAR;
          case GOOD -> MaterialDesignC.CHECK;
          case GUESS -> MaterialDesignD.DICE_5_OUTLINE;
          case MISTAKE -> MaterialDesignA.ALERT;
          case BLUNDER -> MaterialDesignC.CLOSE_OCTAGON;
        };
    return Widgets.styled(
        new FontIcon(shape), "verdict-" + verdict.name().toLowerCase(Locale.ROOT));
  }
}
