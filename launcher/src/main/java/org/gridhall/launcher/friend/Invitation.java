package org.gridhall.launcher.friend;

import atlantafx.base.theme.Styles;
import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.net.protocol.RoomLink;

/** A room's link: to read, to copy, and as a QR code for a phone. */
final class Invitation {
  private static final int MODULE_PIXELS = 5;
  private static final int QUIET_MODULES = 4;

  private Invitation() {}

  /** Takes the link under each address of the server, the likeliest first. */
  static Node of(List<String> links, boolean hostedHere, Banner banner) {
    Label text = Widgets.withId(Widgets.text(Text.EMPTY, "link"), "invitation-link");
    ImageView code = new ImageView();
    code.setAccessibleText(Text.of("window.friend.qr").words());
    Consumer<String> show =
        link -> {
          text.setText(link);
          code.setImage(qr(link));
        };
    show.accept(links.get(0));
    List<Choice> servers =
        links.stream()
            .map(link -> new Choice(link, Text.plain(RoomLink.parse(link).server().getAuthority())))
            .toList();
    ChoiceBox<Choice> address = Widgets.dropDown(servers, links.get(0), show);
    address.setAccessibleText(Text.of("window.friend.address").words());
    Widgets.show(address, links.size() > 1);
    Button copy =
        Widgets.button(
            "window.friend.copy",
            () -> banner.copy(text.getText(), Text.of("window.friend.copied")),
            Styles.ACCENT);
    Text where = Text.joined(", ", servers.stream().map(Choice::label).toList());
    Label listening =
        Widgets.text(
            Text.of(hostedHere ? "window.friend.listening" : "window.friend.heldBy", where),
            "caption");
    return new HBox(
        20,
        code,
        new VBox(
            12,
            Widgets.text(Text.of("window.friend.send")),
            text,
            new HBox(8, copy, address),
            listening));
  }

  private static Image qr(String text) {
    QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    int side = (code.size + 2 * QUIET_MODULES) * MODULE_PIXELS;
    WritableImage image = new WritableImage(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        boolean dark =
            code.getModule(x / MODULE_PIXELS - QUIET_MODULES, y / MODULE_PIXELS - QUIET_MODULES);
        image.getPixelWriter().setColor(x, y, dark ? Color.BLACK : Color.WHITE);
      }
    }
    return image;
  }
}
