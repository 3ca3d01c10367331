package org.gridhall.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class ExternalDataTest {
  @Test
  void anUnsetVariableSkipsTheTest() {
    assertThatThrownBy(() -> ExternalData.find("GRIDHALL_NEVER_SET", "a.tsv"))
        .isInstanceOf(TestAbortedException.class);
  }
}
