package org.gridhall.launcher.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.gridhall.app.view.ReviewView;
import org.gridhall.core.Judgement;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** How one seat stood, move by move, with the mistakes marked. Pressing on it goes to that move. */
final class StandingGraph extends Region {
  private static final double INSET = 10;
  private static final double LEVEL = 0.5;
  private static final int MOST_SIGNS = 200;

  private final Polygon area = Widgets.styled(new Polygon(), "area");
  private final Polyline curve = Widgets.styled(new Polyline(), "curve");
  private final Line axis = Widgets.styled(new Line(), "level");
  private final Line cursor = Widgets.styled(new Line(), "cursor");
  private final Group signs = new Group();
  private int length;
  private List<ReviewView.Point> standings = List.of();
  private boolean duel;
  private int shown;

  StandingGraph(IntConsumer goTo) {
    setId("review-graph");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText(Text.of("window.study.graph").words());
    getChildren().addAll(area, axis, curve, cursor, signs);
    getChildren().forEach(part -> part.setManaged(false));
    setOnMousePressed(event -> goTo.accept(moveAt(event)));
    setOnMouseDragged(event -> goTo.accept(moveAt(event)));
  }

  void show(ReviewView review) {
    shown = review.shown();
    if (review.length() != length || !review.graph().equals(standings)) {
      length = review.length();
      standings = review.graph();
      duel = review.duel();
      redraw();
    }
    placeCursor();
  }

  @Override
  protected void setWidth(double width) {
    super.setWidth(width);
    redraw();
  }

  @Override
  protected void setHeight(double height) {
    super.setHeight(height);
    redraw();
  }

  private void redraw() {
    double base = y(duel ? LEVEL : 0);
    List<Double> points = new ArrayList<>();
    List<Node> mistakes = new ArrayList<>();
    for (ReviewView.Point point : standings) {
      points.addAll(List.of(x(point.moves()), y(point.standing())));
      Judgement.Verdict fault = point.fault();
      if (fault != null && mistakes.size() < MOST_SIGNS) {
        Node sign = VerdictSigns.of(fault);
        sign.setTranslateX(x(point.moves()) - 8);
        sign.setTranslateY(y(point.standing()) + 6);
        mistakes.add(sign);
      }
    }
    curve.getPoints().setAll(points);
    if (!points.isEmpty()) {
      points.addAll(List.of(points.get(points.size() - 2), base, points.get(0), base));
    }
    area.getPoints().setAll(points);
    signs.getChildren().setAll(mistakes);
    place(axis, x(0), base, x(length), base);
    placeCursor();
  }

  private void placeCursor() {
    place(cursor, x(shown), 4, x(shown), getHeight() - 4);
  }

  private static void place(Line line, double fromX, double fromY, double toX, double toY) {
    line.setStartX(fromX);
    line.setStartY(fromY);
    line.setEndX(toX);
    line.setEndY(toY);
  }

  private int moveAt(MouseEvent event) {
    double share = (event.getX() - INSET) / (getWidth() - 2 * INSET);
    return (int) Math.round(Math.max(0, Math.min(1, share)) * length);
  }

  private double x(int played) {
    return INSET + (getWidth() - 2 * INSET) * played / Math.max(1, length);
  }

  private double y(double standing) {
    return INSET + (getHeight() - 2 * INSET) * (1 - standing);
  }
}
