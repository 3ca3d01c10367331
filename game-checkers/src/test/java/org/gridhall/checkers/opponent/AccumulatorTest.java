package org.gridhall.checkers.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.gridhall.core.Dice;
import org.junit.jupiter.api.Test;

class AccumulatorTest {
  private final ShortBuffer weights = ByteBuffer.wrap(Resources.read(Network.FILE)).asShortBuffer();

  @Test
  void packedAndUpdatedSumsEqualPlainOnesThroughRandomGames() {
    Dice dice = Dice.seeded(1);
    for (int stage = 0; stage < Network.STAGES; stage++) {
      Accumulator accumulator = new Accumulator(Network.trained().weights(stage));
      Pieces pieces = Pieces.START;
      for (int ply = 0; ply < 60 && !pieces.moves().isEmpty(); ply++) {
        if (Network.stage(pieces) == stage) {
          assertThat(accumulator.output(pieces)).isEqualTo(plainOutput(stage, pieces));
        }
        pieces = pieces.after(dice.pick(pieces.moves()));
      }
    }
  }

  private int plainOutput(int stage, Pieces pieces) {
    int output = 0;
    for (int unit = 0; unit < Network.UNITS; unit++) {
      int sum = weight(stage, Network.BIAS, unit);
      for (int kind = 0; kind < Network.KINDS; kind++) {
        for (long rest = Network.squares(pieces, kind); rest != 0; rest &= rest - 1) {
          sum += weight(stage, Network.input(kind, rest), unit);
        }
      }
      output += unit < Network.UNITS / 2 ? Math.max(0, sum) : -Math.max(0, sum);
    }
    return output / Network.PER_POINT;
  }

  private int weight(int stage, int input, int unit) {
    return weights.get((stage * Network.INPUTS + input) * Network.UNITS + unit);
  }
}
