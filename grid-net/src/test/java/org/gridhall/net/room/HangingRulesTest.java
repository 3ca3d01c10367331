package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Rules;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.net.protocol.Limits;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HangingRulesTest extends RoomFixture {
  private final CountDownLatch released = new CountDownLatch(1);
  private final AtomicInteger hanging = new AtomicInteger();

  @AfterEach
  void release() {
    released.countDown();
  }

  @Test
  void aRuleThatHangsCostsItsOwnRoomOnly() {
    installHangingGame();
    for (int i = 1; i < MOST_ROOMS; i++) {
      open("hangs", "", "friend", "moves");
      ann.move(0, 1, "d3");
    }
    eventually().until(() -> hanging.get() == MOST_ROOMS - 1);
    FakeClient late = enter(FRIENDS_TOKEN);

    open("checkers", "", "random", "moves");

    assertThat(ann.move(0, 1, "11-15").after(2).can()).contains("move");
    pass(Limits.LONGEST_WORK.plusSeconds(1), late);
    assertThat(late.refused("failed").text().words()).isEqualTo("The game does not answer.");
  }

  @Test
  void whatAFailingRuleSaysStaysOnTheServer() {
    released.countDown();
    installHangingGame();
    open("hangs", "", "friend", "moves");

    assertThat(ann.move(0, 1, "d3").refused("failed").text().words())
        .isEqualTo("The game has failed on the server.");
  }

  private void installHangingGame() {
    stop();
    catalog = CATALOG.copy();
    catalog.put(
        new Plugin(
            Path.of("hangs.jar"),
            "hangs.jar",
            0,
            List.of(hangingOnEveryMove(CATALOG.get("othello"))),
            List.of()));
    start();
  }

  private <S> Game<S> hangingOnEveryMove(Game<S> real) {
    Rules<S> rules =
        replacing(
            Rules.class,
            real.rules(),
            "play",
            () -> {
              hanging.incrementAndGet();
              released.await();
              throw new IllegalStateException("The mine is on a1");
            });
    About about = About.of("hangs", "Hangs", "No move ever ends.").withSeats("Black", "White");
    return replacing(
        Game.class, replacing(Game.class, real, "rules", () -> rules), "about", () -> about);
  }

  @SuppressWarnings("unchecked")
  private static <T> T replacing(Class<?> type, T real, String name, Callable<?> instead) {
    return (T)
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                method.getName().equals(name) ? instead.call() : method.invoke(real, arguments));
  }
}
