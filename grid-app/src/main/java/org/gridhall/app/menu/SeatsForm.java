package org.gridhall.app.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.SetupView.Field;
import org.gridhall.app.menu.SetupView.Kind;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.view.Choice;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;

/**
 * The part of a setup form for who sits in each seat. Their names, a match and the clocks are
 * rarely wanted, and wait behind a switch.
 */
record SeatsForm(Game<?> game, Map<String, String> state) {
  private static final String MORE = "more";
  private static final String CLOCK = "clock";
  private static final String MINUTES = "minutes";
  private static final String INCREMENT = "increment";
  private static final List<String> CLOCKS = List.of("1+0", "3+2", "5+3", "10+5");
  private static final String SEAT = "seat.";
  private static final String NAME = "name.";
  private static final String MATCH = "match";
  private static final String TOTAL = "total";
  private static final String PERSON = "person";
  private static final String OTHER = "other";
  private static final int LARGEST_TARGET = 9999;
  private static final List<Level> LEVELS =
      List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.BEST);

  /** Returns the name of a person who has given none. It is stored, and so in no language. */
  static String unnamed(List<String> sides, int seat) {
    return sides.size() == 1 ? sides.get(0) : Player.UNNAMED + (seat + 1);
  }

  static Map<String, String> stateOf(About about, Seating seating) {
    Map<String, String> state = new TreeMap<>();
    for (int seat = 0; seat < seating.players().size(); seat++) {
      Player player = seating.players().get(seat);
      Level level = player.level();
      state.put(SEAT + seat, level == null ? PERSON : EnumWords.of(level));
      if (level == null && !player.name().equals(unnamed(about.seats(), seat))) {
        state.put(NAME + seat, player.name());
      }
    }
    if (seating.isMatch()) {
      state.put(
          MATCH,
          about.matchTargets().contains(seating.target())
              ? String.valueOf(seating.target())
              : OTHER);
      state.put(TOTAL, String.valueOf(seating.target()));
    }
    String clock = seating.clock().text();
    if (clock != null) {
      state.put(CLOCK, CLOCKS.contains(clock) ? clock : OTHER);
      state.put(MINUTES, String.valueOf(seating.clock().minutes()));
      state.put(INCREMENT, String.valueOf(seating.clock().increment()));
    }
    // Nothing that changes the game may be in force unseen.
    state.put(MORE, seating.isMatch() || clock != null ? "on" : "off");
    return state;
  }

  /**
   * @throws BadInputException if the match's total or the clock is out of range
   */
  Seating chosen() {
    String total =
        hasOtherTotal() ? state.getOrDefault(TOTAL, "").strip() : state.getOrDefault(MATCH, "0");
    int target = total.matches("[0-9]{1,4}") && !isSolo() ? Integer.parseInt(total) : 0;
    if (hasOtherTotal() && target == 0) {
      throw Text.of("menu.badTarget", LARGEST_TARGET).refusal();
    }
    return Seating.match(seats().map(this::player).toList(), target).withClock(clock());
  }

  List<List<Field>> rows() {
    boolean open = "on".equals(state.get(MORE));
    List<List<Field>> rows = new ArrayList<>();
    rows.add(seats().filter(seat -> !isSolo()).map(this::occupant).toList());
    rows.add(
        List.of(
            new Field(
                MORE,
                Kind.DISCLOSURE,
                Text.of(isSolo() ? "menu.moreSolo" : "menu.more"),
                Text.EMPTY,
                open ? "on" : "off",
                List.of(),
                Text.EMPTY)));

    if (open && !isSolo()) {
      rows.add(List.of(clocks()));
      if (OTHER.equals(state.get(CLOCK))) {
        rows.add(
            List.of(
                number(MINUTES, "menu.minutes", 1, TimeControl.MOST),
                number(INCREMENT, "menu.increment", 0, TimeControl.MOST)));
      }
      rows.add(
          hasOtherTotal()
              ? List.of(match(), number(TOTAL, "menu.total", 1, LARGEST_TARGET))
              : List.of(match()));
    }
    if (open) {
      rows.add(
          seats()
              .filter(seat -> level(seat).isEmpty())
              .map(
                  seat ->
                      name(
                          seat,
                          isSolo() ? Text.of("menu.name") : Text.of("menu.nameOf", side(seat))))
              .toList());
    }
    return rows;
  }

  private TimeControl clock() {
    String chosen = isSolo() ? "" : state.getOrDefault(CLOCK, "");
    String increment = state.getOrDefault(INCREMENT, "").strip();
    return TimeControl.parse(
        chosen.isEmpty()
            ? null
            : chosen.equals(OTHER)
                ? state.getOrDefault(MINUTES, "").strip()
                    + "+"
                    + (increment.isEmpty() ? "0" : increment)
                : chosen);
  }

  private Field clocks() {
    return choiceOrOther(
        CLOCK,
        "menu.clock",
        new Choice("", Text.of("menu.noClock")),
        CLOCKS.stream().map(clock -> new Choice(clock, Text.plain(clock))));
  }

  private Field match() {
    return choiceOrOther(
        MATCH,
        "menu.match",
        new Choice("0", Text.of("menu.single")),
        game.about().matchTargets().stream()
            .map(total -> new Choice(String.valueOf(total), Text.of("menu.matchTo", total))));
  }

  private Field choiceOrOther(String key, String label, Choice off, Stream<Choice> usual) {
    List<Choice> choices = new ArrayList<>(List.of(off));
    usual.forEach(choices::add);
    choices.add(new Choice(OTHER, Text.of("menu.otherTotal")));
    return new Field(
        key,
        Kind.SEGMENTS,
        Text.of(label),
        Text.EMPTY,
        state.getOrDefault(key, off.value()),
        List.copyOf(choices),
        Text.EMPTY);
  }

  private Field number(String key, String label, int least, int most) {
    return new Field(
        key,
        Kind.NUMBER,
        Text.of(label),
        Text.EMPTY,
        state.getOrDefault(key, ""),
        List.of(),
        Text.of("menu.range", least, most));
  }

  private Text side(int seat) {
    return BoardTexts.side(game, seat);
  }

  private Field occupant(int seat) {
    boolean needsTelling = seat == 0 && !game.about().seats().get(0).equalsIgnoreCase("first");
    List<Choice> choices =
        Stream.concat(
                Stream.of(new Choice(PERSON, Text.of("menu.person"))),
                LEVELS.stream()
                    .map(level -> new Choice(EnumWords.of(level), ResultTexts.computer(level))))
            .toList();
    return new Field(
        SEAT + seat,
        Kind.DROP_DOWN,
        needsTelling ? Text.of("menu.movesFirst", side(seat)) : side(seat),
        Text.EMPTY,
        level(seat).map(EnumWords::of).orElse(PERSON),
        choices,
        Text.EMPTY);
  }

  private Field name(int seat, Text label) {
    return new Field(
        NAME + seat,
        Kind.TEXT,
        label,
        Text.EMPTY,
        state.getOrDefault(NAME + seat, ""),
        List.of(),
        BoardTexts.name(game, Player.person(unnamed(game.about().seats(), seat))));
  }

  private Player player(int seat) {
    Player person = Player.person(state.getOrDefault(NAME + seat, ""));
    return level(seat)
        .map(Player::computer)
        .orElse(
            person.name().isEmpty() ? Player.person(unnamed(game.about().seats(), seat)) : person);
  }

  /** A newcomer moves first, against the easiest opponents. */
  private Optional<Level> level(int seat) {
    return isSolo()
        ? Optional.empty()
        : EnumWords.find(
            Level.class,
            state.getOrDefault(SEAT + seat, seat == 0 ? PERSON : EnumWords.of(Level.EASY)));
  }

  private Stream<Integer> seats() {
    return IntStream.range(0, game.about().seats().size()).boxed();
  }

  private boolean hasOtherTotal() {
    return !isSolo() && OTHER.equals(state.get(MATCH));
  }

  private boolean isSolo() {
    return game.about().seats().size() == 1;
  }
}
