package org.gridhall.app.menu;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.Choice;
import org.gridhall.core.About;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.share.CentreDeal;
import org.gridhall.engine.share.Daily;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * Builds one profile's menus. Any thread may use it, but it waits for the disk and runs games'
 * code, so not a screen's own. An unknown game is refused with a {@link BadInputException}.
 */
public final class Menus {
  private static final long PREVIEW_SEED = 1;

  private final Catalog catalog;
  private final Profile profile;

  public Menus(Catalog catalog, Profile profile) {
    this.catalog = catalog;
    this.profile = profile;
  }

  public PickerView picker() {
    List<String> unfinished = profile.gameIds(SaveState.PLAYING).join();
    return new PickerView(
        catalog.games().stream().map(game -> card(game, unfinished)).toList(),
        unfinished.stream()
            .filter(id -> catalog.find(id).isEmpty())
            .map(id -> Text.of("menu.missingPlugin", id))
            .toList());
  }

  /** Reads every game's results, and so is slower than the {@link #picker}. */
  public DailiesView dailies(LocalDate today, int days) {
    return Dailies.view(catalog.games(), profile, today, Math.min(days, Dailies.DAYS));
  }

  /** Returns the board that some options give. It may be slow, and is cancelled by an interrupt. */
  public Illustration preview(String game, Map<String, String> options) {
    return preview(catalog.get(game), options);
  }

  /** Returns the person who last played a game. */
  public Player player(String game) {
    List<String> sides = catalog.get(game).about().seats();
    return settings().of(game).seating(sides.size()).stream()
        .flatMap(last -> last.players().stream())
        .filter(player -> !player.isComputer())
        .findFirst()
        .orElseGet(() -> Player.person(SeatsForm.unnamed(sides, 0)));
  }

  /** Returns a game's form as the player last left it. */
  public SetupView setup(String game) {
    Game<?> found = catalog.get(game);
    Settings settings = settings();
    Map<String, String> state = new TreeMap<>(OptionsForm.stateOf(settings.optionsOf(found)));
    settings
        .of(game)
        .seating(found.about().seats().size())
        .ifPresent(last -> state.putAll(SeatsForm.stateOf(found.about(), last)));
    Set<String> solved = solved(found);
    // Whoever comes back wants the next level that is open, not the one that they last chose.
    Levels.of(found.options())
        .ifPresent(
            levels ->
                levels.choices(solved).stream()
                    .map(Choice::value)
                    .filter(level -> !solved.contains(level))
                    .findFirst()
                    .ifPresent(
                        level -> state.put(OptionsForm.fieldOf(levels.option().key()), level)));
    return view(found, state);
  }

  /** Returns the form after one of its fields has been changed. */
  public SetupView change(String game, Map<String, String> state, String key, String value) {
    Game<?> found = catalog.get(game);
    Map<String, String> changed = new TreeMap<>(state);
    if (OptionsForm.owns(key)) {
      new OptionsForm(found, changed).change(key, value);
    } else {
      changed.put(key, value);
    }
    return view(found, changed);
  }

  /**
   * Returns what a form says.
   *
   * @throws BadInputException with the form's problem, if it has one
   */
  public Setup chosen(String game, Map<String, String> state) {
    Game<?> found = catalog.get(game);
    return new Setup(
        new OptionsForm(found, state).chosen(),
        new SeatsForm(found, state).chosen(),
        found.about().seats());
  }

  /** Makes a setup the one that its form opens with. Call it once the game has been dealt. */
  public void remember(String game, Setup setup) {
    profile.changeSettings(
        settings -> settings.withLastGame(game, setup.options(), setup.seating()));
  }

  /** Explains why a form's game could not be started. */
  public DealFailure failure(String game, Map<String, String> state, Throwable failure) {
    Game<?> found = catalog.get(game);
    DealFailure explained = DealFailure.of(found, new OptionsForm(found, state).values(), failure);
    Map<String, String> instead = new TreeMap<>(state);
    explained.state().forEach((key, value) -> instead.put(OptionsForm.fieldOf(key), value));
    return new DealFailure(explained.title(), explained.text(), explained.instead(), instead);
  }

  /**
   * Returns a game's past under the set of options with this value; under the latest set, if none
   * has it.
   */
  public HistoryView history(String game, String options) {
    Game<?> found = catalog.get(game);
    List<ListedGame> unfinished =
        profile.list(game, SaveState.PLAYING, SaveState.SHELVED, SaveState.STUDIED).join().stream()
            .map(listed -> listed.under(found))
            .toList();
    return new History(found, profile.results(found).join(), unfinished)
        .view(catalog.games(), options);
  }

  public Settings settings() {
    return profile.settings().join();
  }

  /** Changes the settings, without waiting. */
  public void changeSettings(UnaryOperator<Settings> change) {
    profile.changeSettings(change);
  }

  private static <S> Illustration preview(Game<S> game, Map<String, String> options) {
    Table<S> table = new Table<>(CentreDeal.of(Start.deal(game, options, PREVIEW_SEED)));
    table.dueFirstMove().ifPresent(table::play);
    return Illustration.of(table);
  }

  private Set<String> solved(Game<?> game) {
    return Levels.of(game.options())
        .map(levels -> levels.solved(profile.results(game).join()))
        .orElse(Set.of());
  }

  private SetupView view(Game<?> game, Map<String, String> state) {
    About about = game.about();
    OptionsForm options = new OptionsForm(game, state);
    SeatsForm seats = new SeatsForm(game, state);
    Map<String, String> chosen = null;
    Text problem = Text.EMPTY;
    try {
      chosen = options.chosen();
      seats.chosen();
    } catch (BadInputException e) {
      problem = Text.of(e);
    }
    Set<String> lessons = game.lessons().isEmpty() ? Set.of() : profile.solved().join();
    boolean newcomer = !profile.gameIds(SaveState.FINISHED).join().contains(about.id());
    return new SetupView(
        about.id(),
        Text.label(game, about.name()),
        Text.label(game, about.pitch()),
        about.seats().size() > 1,
        Daily.exists(game),
        Lessons.choices(game, lessons),
        newcomer ? Lessons.invitation(game, lessons) : Text.EMPTY,
        game.notation().isPresent(),
        profile.gameIds(SaveState.PLAYING).join().contains(about.id()),
        Stream.concat(options.rows(solved(game)).stream(), seats.rows().stream())
            .filter(row -> !row.isEmpty())
            .toList(),
        problem,
        chosen,
        state);
  }

  private static PickerView.Card card(Game<?> game, List<String> unfinished) {
    About about = game.about();
    int seats = about.seats().size();
    // These words need no formatter, whose loading would hold up the first frame.
    Text players =
        seats == 1
            ? Text.of("menu.onePlayer")
            : seats == 2 ? Text.of("menu.twoPlayers") : Text.of("menu.players", seats);
    return new PickerView.Card(
        about.id(),
        Text.label(game, about.name()),
        Text.label(game, about.pitch()),
        players,
        unfinished.contains(about.id()));
  }
}
