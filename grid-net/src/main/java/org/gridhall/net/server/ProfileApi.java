package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.gridhall.app.menu.Dailies;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.room.Rooms;

/**
 * Adds routes under {@code /api/my/} that answer for the profile in a request's cookie. Only the
 * page of the same release uses them, so they are not part of the protocol.
 */
record ProfileApi(RoutesConfig routes, Profiles profiles, Rooms rooms, boolean hall) {
  static final String BASE = "/api/my/";

  /** Returns what is sent as JSON. */
  interface Answer {
    Object to(Context context, BrowserProfile my) throws IOException;
  }

  void get(String path, Answer answer) {
    Http.get(routes, BASE + path, handler(answer));
  }

  void post(String path, Answer answer) {
    routes.post(BASE + path, handler(answer));
  }

  BrowserProfile open(Context context) {
    Http.requireHall(hall);
    return ProfileCookie.open(context, profiles);
  }

  /** Returns the id of the game that the path names, if this server has it. */
  String game(Context context) {
    return rooms.game(context.pathParam("game")).about().id();
  }

  /** Returns the day that the path names. The player's today is at most one day away from ours. */
  static LocalDate day(Context context) {
    LocalDate ours = LocalDate.now(ZoneOffset.UTC);
    return ours.minusDays(Dailies.DAYS)
        .datesUntil(ours.plusDays(2))
        .filter(day -> day.toString().equals(context.pathParam("day")))
        .findFirst()
        .orElseThrow(() -> new RefusedException(Code.NOT_FOUND, Text.of("net.noSuchDay")));
  }

  private Handler handler(Answer answer) {
    return context -> {
      try (BrowserProfile my = open(context)) {
        Http.sendJson(context, answer.to(context, my));
      }
    };
  }
}
