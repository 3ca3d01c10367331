package com.example.tictactoe;

import org.gridhall.testkit.GameConformance;

class TicTacToeTest extends GameConformance {
  TicTacToeTest() {
    super(new TicTacToe());
  }
}
