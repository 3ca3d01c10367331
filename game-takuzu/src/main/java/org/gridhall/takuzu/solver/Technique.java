package org.gridhall.takuzu.solver;

import java.util.Locale;

/** The ways of reasoning that hints know, easiest first. */
public enum Technique {
  /** Both ends of two like cells take the other colour. */
  PAIR(Logic.EASY),
  /** So does the cell between two like cells. */
  GAP(Logic.EASY),
  /** So does the rest of a line that has all its cells of one colour. */
  COUNT(Logic.EASY),
  /** A nearly full line must not copy a finished one. */
  TWIN(Logic.MEDIUM),
  /** A cell is the same in every way to finish its line. */
  ROOM(Logic.MEDIUM),
  /** One colour in a cell leads to a broken rule. */
  SUPPOSITION(Logic.HARD);

  private final Logic logic;

  Technique(Logic logic) {
    this.logic = logic;
  }

  /** Returns the first level that asks for it. */
  public Logic logic() {
    return logic;
  }

  /** Returns its name in the keys of sentences, and in the id of its lesson. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
