package org.gridhall.launcher.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Dice;

/** Tries what Jazzer has kept and what it is poor at making, at the program's true speed. */
final class Sweep {
  private static final Duration LONGEST = Duration.ofSeconds(1);
  private static final int FLOODS = 150;
  private static final int FLOOD_BYTES = 60_000;

  private Sweep() {}

  /** Takes the folder of Jazzer's inputs. */
  public static void main(String[] arguments) throws IOException {
    List<Input> inputs = new ArrayList<>();
    try (Stream<Path> corpus = Files.list(Path.of(arguments[0]))) {
      for (Path file : corpus.toList()) {
        Input.decode(Files.readAllBytes(file)).ifPresent(inputs::add);
      }
    }
    List<Input> seeds = Seeds.all();
    inputs.addAll(WrongValues.of(seeds));
    Dice dice = Dice.seeded(1);
    for (int i = 0; i < FLOODS; i++) {
      inputs.add(flooded(dice.pick(seeds), dice));
    }
    inputs.forEach(Sweep::check);
    System.out.printf(
        "Swept %s inputs of %s parsers, from %s seeds%n",
        inputs.size(), Parser.values().length, seeds.size());
  }

  /** Repeats a piece of an input, which shows work or a stack that grows too fast with the text. */
  private static Input flooded(Input seed, Dice dice) {
    byte[] bytes = seed.bytes;
    int length = Math.min(bytes.length, 1 + dice.nextInt(1 << dice.nextInt(7)));
    int from = dice.nextInt(bytes.length - length + 1);
    ByteArrayOutputStream flood = new ByteArrayOutputStream();
    flood.write(bytes, 0, from);
    while (length > 0 && flood.size() < FLOOD_BYTES) {
      flood.write(bytes, from, length);
    }
    flood.write(bytes, from, bytes.length - from);
    return new Input(seed.parser, seed.game, flood.toByteArray());
  }

  private static void check(Input input) {
    try {
      input.check(LONGEST);
    } catch (RuntimeException | Error failure) {
      throw new AssertionError(input.toString(), failure);
    }
  }
}
