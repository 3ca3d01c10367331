package org.gridhall.launcher.actions;

import org.gridhall.app.view.ActionId;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** How an action's button looks. One that is not named here has no icon, and a row to itself. */
record ActionLook(@Nullable Ikon icon, Width width) {
  /** How much of a row a button takes. */
  enum Width {
    WHOLE,
    SHARED,
    ICON
  }

  static ActionLook of(ActionId id) {
    return switch (id) {
      case NEW -> new ActionLook(MaterialDesignP.PLUS, Width.WHOLE);
      case RESTART -> new ActionLook(MaterialDesignR.RESTART, Width.WHOLE);
      case HINT -> new ActionLook(MaterialDesignL.LIGHTBULB_OUTLINE, Width.WHOLE);
      case PENCIL, TRIAL -> new ActionLook(MaterialDesignP.PENCIL_OUTLINE, Width.WHOLE);
      case CHECK -> new ActionLook(MaterialDesignC.CHECK, Width.WHOLE);
      case REVIEW -> new ActionLook(MaterialDesignC.CHART_LINE, Width.WHOLE);
      case LEAVE_REVIEW, BACK_TO_STUDY -> new ActionLook(MaterialDesignC.CLOSE, Width.WHOLE);
      case KEEP_TRIAL -> new ActionLook(MaterialDesignC.CHECK, Width.SHARED);
      case DROP_TRIAL -> new ActionLook(MaterialDesignC.CLOSE, Width.SHARED);
      case OFFER_DRAW -> new ActionLook(MaterialDesignH.HANDSHAKE_OUTLINE, Width.ICON);
      case RESIGN -> new ActionLook(MaterialDesignF.FLAG_OUTLINE, Width.ICON);

      case REPLAY, SOLVERS_LINE -> new ActionLook(MaterialDesignP.PLAY_OUTLINE, Width.WHOLE);
      case COPY_RESULT -> new ActionLook(MaterialDesignC.CONTENT_COPY, Width.WHOLE);
      case UNDO, TAKE_BACK -> new ActionLook(MaterialDesignU.UNDO, Width.ICON);
      case REDO -> new ActionLook(MaterialDesignR.REDO, Width.ICON);
      case ACCEPT,
          DECLINE,
          CLEAR_BOARD,
          RESET_BOARD,
          STUDY_POSITION,
          COPY_CODE,
          SHOW_SOLUTION,
          NEXT_PROBLEM,
          NEXT_IN_FILE ->
          new ActionLook(null, Width.SHARED);
      case PAUSE -> new ActionLook(MaterialDesignP.PAUSE, Width.ICON);
      case PREVIOUS_MOVE -> new ActionLook(MaterialDesignC.CHEVRON_LEFT, Width.ICON);
      case NEXT_MOVE -> new ActionLook(MaterialDesignC.CHEVRON_RIGHT, Width.ICON);
      case FIRST_MOVE -> new ActionLook(MaterialDesignP.PAGE_FIRST, Width.ICON);
      case LAST_MOVE -> new ActionLook(MaterialDesignP.PAGE_LAST, Width.ICON);
      case COMMENT -> new ActionLook(MaterialDesignC.COMMENT_TEXT_OUTLINE, Width.ICON);
      case PROMOTE -> new ActionLook(MaterialDesignA.ARROW_UP_BOLD_OUTLINE, Width.ICON);
      case DELETE_LINE -> new ActionLook(MaterialDesignT.TRASH_CAN_OUTLINE, Width.ICON);
      case ENGINE -> new ActionLook(MaterialDesignP.POWER, Width.WHOLE);
      default -> new ActionLook(null, Width.WHOLE);
    };
  }
}
