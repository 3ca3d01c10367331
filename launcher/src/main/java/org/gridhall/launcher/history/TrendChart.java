package org.gridhall.launcher.history;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import org.gridhall.app.menu.HistoryView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** A line through one value for each game, oldest first. */
final class TrendChart {

  private static final int LABELS = 5;

  private TrendChart() {}

  static Node of(HistoryView.Chart model) {
    List<Double> points = model.values();
    NumberAxis games =
        new NumberAxis(
            0, points.size() - 1.0, Math.max(1, Math.ceil((points.size() - 1.0) / LABELS)));
    label(games, index -> model.dates().get(Math.min(points.size() - 1, index.intValue())));
    NumberAxis values = new NumberAxis();
    values.setForceZeroInRange(false);
    label(values, value -> Text.of("window.number", value));
    LineChart<Number, Number> chart = Widgets.withId(new LineChart<>(games, values), "trend");
    chart.setLegendVisible(false);
    chart.setAnimated(false);
    chart.setVerticalGridLinesVisible(false);
    XYChart.Series<Number, Number> series = new XYChart.Series<>();
    IntStream.range(0, points.size())
        .forEach(index -> series.getData().add(new XYChart.Data<>(index, points.get(index))));
    chart.getData().add(series);
    return chart;
  }

  private static void label(NumberAxis axis, Function<Number, Text> words) {
    axis.setMinorTickVisible(false);
    axis.setTickLabelFormatter(Widgets.wording(value -> words.apply(value).words()));
  }
}
