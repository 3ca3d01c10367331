package org.gridhall.core;

/**
 * A game that is its own rules and renderer, and so fits in one class.
 *
 * @param <S> the game's state, as for {@link Game}
 */
public interface SimpleGame<S> extends Game<S>, Rules<S>, Renderer<S> {
  @Override
  default Rules<S> rules() {
    return this;
  }

  @Override
  default Renderer<S> renderer() {
    return this;
  }
}
