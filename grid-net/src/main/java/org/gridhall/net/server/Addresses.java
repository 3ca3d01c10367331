package org.gridhall.net.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;

/** This machine's addresses. */
final class Addresses {
  private static final Pattern VIRTUAL =
      Pattern.compile("(?i)(docker|br-|veth|virbr|vmnet|vbox|bridge).*|.*virtual.*");

  private Addresses() {}

  static InetAddress resolve(String bind) {
    try {
      if (bind.matches("[\\w.:%\\[\\]-]+")) {
        return InetAddress.getAllByName(bind)[0];
      }
    } catch (UnknownHostException e) {
      // Refused below, like any other.
    }
    throw new BadInputException(
        BadInputException.quote(bind) + " is not an address to listen on, such as 127.0.0.1.");
  }

  static URI base(InetAddress address, int port) {
    String host = address.getHostAddress().replaceFirst("%.*", "");
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + "/");
  }

  /** Returns the IPv4 addresses that others may reach: real networks first, a home's before all. */
  static List<InetAddress> outward() {
    List<InetAddress> real = new ArrayList<>();
    List<InetAddress> virtual = new ArrayList<>();
    try {
      for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
        if (card.isUp() && !card.isLoopback()) {
          boolean isVirtual = VIRTUAL.matcher(String.valueOf(card.getDisplayName())).matches();
          card.inetAddresses()
              .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
              .forEach((isVirtual || card.isPointToPoint() ? virtual : real)::add);
        }
      }
    } catch (SocketException e) {
      // Those found so far will do.
    }
    real.sort(Comparator.comparing(address -> !address.getHostAddress().startsWith("192.168.")));
    real.addAll(virtual);
    return real;
  }
}
