package org.gridhall.app.session;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Lesson;
import org.gridhall.core.Status;
import org.gridhall.core.Timing;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;

/** A game, its players and the help that they have had, whether or not it is on a screen. */
public final class GameSession<S> {
  private static final Pattern IN_A_ROOM = Pattern.compile("[0-9a-f]{32}-[0-9]+");

  private final String id;
  private final Optional<String> room;
  private final Table<S> table;
  private final String title;
  private final Set<Help> helps = EnumSet.noneOf(Help.class);
  private final SortedMap<Cell, List<String>> pencilMarks = new TreeMap<>();
  private final SortedSet<Integer> dragged = new TreeSet<>();
  private Seating seating;
  private @Nullable LocalDate daily;
  private @Nullable String original;
  private Purpose purpose = Purpose.PLAY;
  private @Nullable String studyId;
  private @Nullable FilePlace place;
  private String draft = "";
  private @Nullable Lesson<S> lesson;
  private OptionalInt trial = OptionalInt.empty();
  private int idleClicks;

  public GameSession(Table<S> table, Seating seating) {
    this(newId(), table, seating, "");
  }

  /** Takes a title such as an imported game's event; it may be empty. */
  public GameSession(String id, Table<S> table, Seating seating, String title) {
    this.id = id;
    this.room = roomOf(id);
    this.table = table;
    this.seating = seating;
    this.title = title;
    table.setTimeControl(seating.clock());
  }

  public static String newId() {
    return UUID.randomUUID().toString();
  }

  /** Returns the id that always follows from a text. */
  public static String idFrom(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Returns the id under which a profile keeps one of a room's games. */
  public static String idInRoom(String room, int serial) {
    return room + "-" + serial;
  }

  /** Returns the room that the game with an id was played in, if any. */
  public static Optional<String> roomOf(String id) {
    return IN_A_ROOM.matcher(id).matches()
        ? Optional.of(id.substring(0, id.indexOf('-')))
        : Optional.empty();
  }

  public String id() {
    return id;
  }

  public Table<S> table() {
    return table;
  }

  public Seating seating() {
    return seating;
  }

  public void rename(int seat, String name) {
    seating = seating.with(seat, Player.person(name));
  }

  public String title() {
    return title;
  }

  /** Returns the day whose puzzle this is. */
  public Optional<LocalDate> daily() {
    return Optional.ofNullable(daily);
  }

  public GameSession<S> asDaily(@Nullable LocalDate date) {
    daily = date;
    return this;
  }

  /** Returns whether this is a day's problem of a game for several. */
  public boolean isDailyProblem() {
    return daily != null && !isSolo();
  }

  public Optional<Lesson<S>> lesson() {
    return Optional.ofNullable(lesson);
  }

  /** A lesson is never stored. Should a player save it to a file, it is a given position. */
  public GameSession<S> asLesson(Lesson<S> taught) {
    lesson = taught;
    table.setTiming(Timing.untimed());
    return mark(Help.IMPORTED);
  }

  /** Returns after how many moves a trial began, which makes all later ones tentative. */
  public OptionalInt trial() {
    return trial;
  }

  public void setTrial(OptionalInt from) {
    trial = from;
  }

  /** Returns how many clicks on a puzzle's cells have made no move. */
  public int idleClicks() {
    return idleClicks;
  }

  public void addIdleClicks(int count) {
    idleClicks += count;
  }

  /** Returns whether this game is only looked at, and so never saved again. */
  public boolean isForStudy() {
    return purpose != Purpose.PLAY;
  }

  public Purpose purpose() {
    return purpose;
  }

  public GameSession<S> openFor(Purpose other) {
    purpose = other;
    return this;
  }

  /** Returns the id under which a study of this game is kept. */
  public String studyId() {
    return studyId != null ? studyId : isForStudy() ? id : idFrom(id);
  }

  /** Opens a finished game for review, under the key that tells it from its other endings. */
  public GameSession<S> reviewedAs(String key) {
    GameSession<S> reviewed = withId(key).openFor(Purpose.REVIEW);
    reviewed.studyId = studyId();
    return reviewed;
  }

  /** Returns where it stands in a file of many games. */
  public Optional<FilePlace> place() {
    return Optional.ofNullable(place);
  }

  public GameSession<S> at(FilePlace inFile) {
    place = inFile;
    return this;
  }

  /** Returns the rows of a position that is being set up, which outlast a lost connection. */
  public String draft() {
    return draft;
  }

  public void setDraft(String rows) {
    draft = rows;
  }

  /** Returns this, if it is a game of that kind. */
  @SuppressWarnings("unchecked") // The same game has the same type of state.
  public <T> Optional<GameSession<T>> of(Game<T> game) {
    return table.game().equals(game) ? Optional.of((GameSession<T>) this) : Optional.empty();
  }

  public Optional<String> room() {
    return room;
  }

  public String gameId() {
    return table.game().about().id();
  }

  public Set<Help> helps() {
    return Collections.unmodifiableSet(helps);
  }

  public GameSession<S> mark(Help help) {
    helps.add(help);
    return this;
  }

  public Map<Cell, List<String>> pencilMarks() {
    return Collections.unmodifiableMap(pencilMarks);
  }

  public void setPencilMarks(Cell cell, List<String> marks) {
    pencilMarks.compute(cell, (same, old) -> marks.isEmpty() ? null : marks);
  }

  /**
   * Returns the indices of the moves that a drag has made after its first, which are undone
   * together with that. It can be changed.
   */
  public SortedSet<Integer> dragged() {
    return dragged;
  }

  /** Returns this under a new id, so that playing on replaces no save of the original. */
  public GameSession<S> copy() {
    GameSession<S> copy = on(newId(), table);
    copy.original = id;
    return copy;
  }

  /** Returns the same game under another id. */
  public GameSession<S> withId(String other) {
    return on(other, table);
  }

  /** Returns the id of the game that this is a {@link #copy} of. */
  public Optional<String> original() {
    return Optional.ofNullable(original);
  }

  /** Returns another attempt at the same deal, which keeps the help that this one has had. */
  public GameSession<S> restart() {
    GameSession<S> again = on(newId(), new Table<>(table.start()));
    again.place = place;
    lesson().ifPresent(again::asLesson);
    boolean seen = isSolo() ? !table.start().awaitsDeal() : !table.record().mainLine().isEmpty();
    return seen ? again.mark(Help.SEEN) : again;
  }

  /** Returns whether a player might come back: the game or its match goes on, and has begun. */
  public boolean isUnfinished() {
    if (isForStudy() || lesson != null) {
      return false;
    }
    Status status = table.status();
    if (status.isOver()) {
      return seating.isMatch() && seating.matchWinner(status).isEmpty();
    }
    return hasProgress() || room().isPresent() || (isSolo() && !table.start().awaitsDeal());
  }

  /** Returns whether anything has been played that a new game would push aside. */
  public boolean hasProgress() {
    return !table.record().mainLine().isEmpty() || !pencilMarks.isEmpty() || seating.round() > 1;
  }

  public boolean isSolo() {
    return seating.players().size() == 1;
  }

  private GameSession<S> on(String otherId, Table<S> other) {
    GameSession<S> session = new GameSession<>(otherId, other, seating, title).asDaily(daily);
    session.helps.addAll(helps);
    if (other.equals(table)) {
      session.pencilMarks.putAll(pencilMarks);
      session.dragged.addAll(dragged);
      session.purpose = purpose;
      session.trial = trial;
      session.idleClicks = idleClicks;
    }
    return session;
  }
}
