package org.gridhall.engine.paint;

/**
 * Short numbers for path data and SVG: four places at most, no exponent, the same in any locale.
 */
public final class Decimals {
  private static final int PRECISION = 10_000;

  private Decimals() {}

  public static void append(StringBuilder out, double number) {
    long scaled = Math.round(Math.abs(number) * PRECISION);
    out.append(number < 0 && scaled > 0 ? "-" : "").append(scaled / PRECISION);
    long fraction = scaled % PRECISION;
    out.append(fraction > 0 ? "." : "");
    for (int place = PRECISION / 10; fraction > 0; place /= 10) {
      out.append(fraction / place);
      fraction %= place;
    }
  }
}
