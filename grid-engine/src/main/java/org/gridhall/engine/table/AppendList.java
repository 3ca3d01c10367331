package org.gridhall.engine.table;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that shares its array with the longer lists that are made from it. So a move is
 * added to a long game without copying the moves before it.
 */
final class AppendList<T> extends AbstractList<T> implements RandomAccess {
  /** Each slot is written once, by the first list that grows into it. */
  private final @Nullable Object[] slots;

  private final int size;

  private AppendList(@Nullable Object[] slots, int size) {
    this.slots = slots;
    this.size = size;
  }

  static <T> AppendList<T> copyOf(List<T> items) {
    return new AppendList<>(items.toArray(), items.size());
  }

  AppendList<T> plus(T item) {
    synchronized (slots) {
      @Nullable Object[] own = slots;
      if (size == slots.length || slots[size] != null) {
        own = new Object[2 * size + 1];
        System.arraycopy(slots, 0, own, 0, size);
      }
      own[size] = item;
      return new AppendList<>(own, size + 1);
    }
  }

  AppendList<T> first(int count) {
    Objects.checkIndex(count, size + 1);
    return new AppendList<>(slots, count);
  }

  @Override
  @SuppressWarnings("unchecked") // Nothing but a T is ever stored.
  public T get(int index) {
    return (T) Objects.requireNonNull(slots[Objects.checkIndex(index, size)]);
  }

  @Override
  public int size() {
    return size;
  }
}
