package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.sound.Speaker;
import org.gridhall.launcher.transfer.Exporter;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Shows, sounds or stores what a game tells its screen once. */
final class EventPresenter {
  private final Dialogs dialogs;
  private final Banner banner;
  private final Appearance appearance;
  private final Speaker speaker;
  private final Exporter exporter;

  @Inject
  EventPresenter(
      Dialogs dialogs, Banner banner, Appearance appearance, Speaker speaker, Exporter exporter) {
    this.dialogs = dialogs;
    this.banner = banner;
    this.appearance = appearance;
    this.speaker = speaker;
    this.exporter = exporter;
  }

  /** Takes where an answer goes, and the way out of a game that has closed. */
  void present(Event event, Consumer<Command> answers, Runnable leave) {
    if (event instanceof Event.Ask ask) {
      // Enter keeps things as they are.
      Stream<Button> cancel = Stream.of(Widgets.button(ask.cancel(), "cancel", () -> {}));
      dialogs.ask(
          ask.title(),
          ask.text(),
          Stream.concat(
                  buttons(ask.choices(), answers)
                      .map(choice -> Widgets.styled(choice, Styles.DANGER)),
                  cancel)
              .toArray(Button[]::new));
    } else if (event instanceof Event.Failed failed) {
      Stream<Button> cancel =
          Stream.of(failed.choices().isEmpty() ? Widgets.close() : Widgets.cancel());
      dialogs.ask(
          failed.title(),
          failed.text(),
          Stream.concat(cancel, buttons(failed.choices(), answers)).toArray(Button[]::new));
    } else if (event instanceof Event.Prompt prompt) {
      ask(prompt, answers);
    } else if (event instanceof Event.File file) {
      exporter.save(file);
    } else if (event instanceof Event.Image image) {
      exporter.save(image);
    } else if (event instanceof Event.Copy copy) {
      banner.copy(copy.text().words(), copy.done());
    } else if (event instanceof Event.Sound sound && appearance.soundProperty().get()) {
      speaker.play(sound.cue());
    } else if (event instanceof Event.Closed closed) {
      dialogs.tell(Text.of("window.play.closed"), closed.reason());
      dialogs.onClose(leave);
    }
  }

  private void ask(Event.Prompt prompt, Consumer<Command> answers) {
    TextArea text = Widgets.withId(new TextArea(prompt.text()), "prompt-text");
    text.setWrapText(true);
    text.setPrefRowCount(6);
    text.setAccessibleText(prompt.title().words());
    Label count = Widgets.text(Text.EMPTY, "caption");
    Button save =
        Widgets.button(
            "window.prompt.save",
            () -> answers.accept(new Command.Comment(prompt.move(), text.getText())),
            Styles.ACCENT);
    text.lengthProperty()
        .subscribe(
            length -> {
              count.setText(Text.of("window.prompt.length", length, prompt.longest()).words());
              save.setDisable(length.intValue() > prompt.longest());
            });
    text.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            if (key.isShiftDown()) {
              text.replaceSelection("\n");
            } else {
              save.fire();
            }
          }
        });
    dialogs.showNarrow(prompt.title(), new VBox(6, text, count), Widgets.cancel(), save);
    text.requestFocus();
    text.end();
  }

  private static Stream<Button> buttons(List<Action> choices, Consumer<Command> answers) {
    return choices.stream().map(choice -> ActionButtons.of(choice, answers));
  }
}
