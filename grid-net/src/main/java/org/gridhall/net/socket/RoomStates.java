package org.gridhall.net.socket;

import java.util.stream.Stream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.Facts;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.Offer;
import org.gridhall.app.view.PlayerView;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomState;
import org.jspecify.annotations.Nullable;

/** Turns a view into the {@code state} message. */
final class RoomStates {
  private RoomStates() {}

  /** The words of {@code can}. */
  enum Permission {
    MOVE,
    HINT,
    UNDO,
    REDO,
    PAUSE,
    RESIGN,
    DRAW,
    TAKEBACK,
    REMATCH,
    ANSWER,
    CLAIM
  }

  static RoomState of(GameView view) {
    Facts facts = view.facts();
    ClockView clock = view.clock();
    Facts.End ending = facts.ending();
    Facts.Origin start = facts.start();
    return new RoomState(
        "state",
        Protocol.VERSION,
        view.ref().game(),
        view.name().words(),
        facts.options(),
        facts.summary().words(),
        facts.seat(),
        view.players().stream().map(RoomStates::seat).toList(),
        view.room() == null ? 0 : view.room().spectators(),
        new RoomState.Match(facts.matchTarget(), facts.matchRound()),
        view.epoch(),
        facts.serial(),
        view.moves().stream().map(MoveView::text).toList(),
        facts.toMove(),
        facts.over(),
        facts.stuck(),
        facts.winner(),
        facts.scores(),
        facts.figures().stream()
            .map(
                figure ->
                    new RoomState.Figure(figure.key(), figure.label().words(), figure.value()))
            .toList(),
        ending == null ? null : new RoomState.End(ending.cause(), ending.seat()),
        offer(facts.offer()),
        offer(facts.declined()),
        Stream.of(Permission.values())
            .filter(permission -> facts.seat() != null && has(view, permission))
            .map(EnumWords::of)
            .toList(),
        view.action(ActionId.SAVE).isPresent(),
        facts.drawable(),
        new RoomState.Clock(
            clock.millis(),
            clock.limit(),
            clock.running(),
            clock.timed(),
            clock.paused(),
            clock.seats().stream().map(ClockView.Seat::left).toList()),
        view.headline().words(),
        new RoomState.Notice(EnumWords.of(view.notice().kind()), view.notice().text().words()),
        null,
        start == null
            ? null
            : new RoomState.Origin(start.position(), start.seed(), start.fingerprint()));
  }

  /** Returns whether only one person plays. */
  static boolean isAlone(GameView view) {
    return view.players().stream().filter(player -> player.level() == null).count() < 2;
  }

  private static boolean has(GameView view, Permission permission) {
    return switch (permission) {
      case MOVE -> view.facts().mayMove();
      case HINT -> offers(view, ActionId.HINT);
      case UNDO -> offers(view, ActionId.UNDO);
      case REDO -> offers(view, ActionId.REDO);
      case PAUSE -> offers(view, ActionId.PAUSE) || offers(view, ActionId.RESUME);
      case RESIGN -> offers(view, ActionId.RESIGN);
      case DRAW -> offers(view, ActionId.OFFER_DRAW);
      case TAKEBACK -> offers(view, ActionId.TAKE_BACK);
      case REMATCH -> offers(view, ActionId.AGAIN) || offers(view, ActionId.NEW);
      case ANSWER -> offers(view, ActionId.ACCEPT);
      case CLAIM -> offers(view, ActionId.CLAIM);
    };
  }

  private static boolean offers(GameView view, ActionId action) {
    return view.action(action).isPresent();
  }

  private static RoomState.Seat seat(PlayerView player) {
    return new RoomState.Seat(
        player.side().words(),
        player.name().words(),
        player.level() == null ? null : EnumWords.of(player.level()),
        player.taken(),
        player.connected(),
        player.banked(),
        player.total(),
        null);
  }

  private static RoomState.@Nullable Offer offer(@Nullable Offer offer) {
    return offer == null ? null : new RoomState.Offer(EnumWords.of(offer.kind()), offer.seat());
  }
}
