package org.gridhall.engine.conformance;

/** One group of the plugin API's contracts. */
public enum Check {
  RANDOM_PLAY("the defaults and presets deal, and random games can be played"),
  SAME_SEED("the same options and seed give the same game"),
  PURE_PLAY("play leaves its input alone, and is repeatable"),
  STATUS("the status agrees with the move list and the seats, and mistakes lie on the board"),
  MOVE_LIST("moves lists each move once, and agrees with movesFrom"),
  POSITION_TEXT("position text can be read back"),
  MOVE_TEXT("move text can be read back"),
  GESTURES("every legal move can be entered by gestures"),
  PAINTING("every state and every motion paints"),
  SHOWCASE("the showcase position and the rules page can be read"),
  SECRETS("a visible state holds no secret"),
  ADVICE("the advisor answers in time, with legal moves");

  private final String contract;

  Check(String contract) {
    this.contract = contract;
  }

  /** Returns what a game promises, as a clause. */
  public String contract() {
    return contract;
  }
}
