#include "shared/platform/desktop.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>

// Last, since its macros take names such as `None`.
#include <X11/Xlib.h>
#include <dbus/dbus.h>

namespace crowdsnake {

struct Desktop::State {
  // GNOME and KDE keep their own idle time, and take requests for as long as the connection lasts.
  void inhibit_screensaver() {
    bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
    if (bus == nullptr) return;
    dbus_connection_set_exit_on_disconnect(bus, FALSE);
    const char* service = "org.freedesktop.ScreenSaver";
    const char* program = "Crowdsnake";
    const char* reason = "A game is on the screen";
    DBusMessage* call = dbus_message_new_method_call(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
    dbus_message_append_args(call, DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason, DBUS_TYPE_INVALID);
    dbus_connection_send(bus, call, nullptr);
    dbus_connection_flush(bus);
    dbus_message_unref(call);
  }

  Display* screen = nullptr;
  DBusConnection* bus = nullptr;
};

Desktop::Desktop() : state_(std::make_unique<State>()) {
  state_->screen = XOpenDisplay(nullptr);
  if (state_->screen == nullptr)
    throw std::runtime_error("There is no screen for a window. Use --view browser, --view terminal or --view none.");
  if (int unused = 0; XQueryExtension(state_->screen, "GLX", &unused, &unused, &unused) == False) {
    XCloseDisplay(state_->screen);
    throw std::runtime_error("This screen has no OpenGL. Use --view browser, --view terminal or --view none.");
  }
  // Without this address, the library would start a session bus of its own.
  if (std::getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr) state_->inhibit_screensaver();
}

Desktop::~Desktop() {
  XCloseDisplay(state_->screen);
  if (state_->bus == nullptr) return;
  dbus_connection_close(state_->bus);
  dbus_connection_unref(state_->bus);
}

void Desktop::keep_awake() {
  XResetScreenSaver(state_->screen);
  XFlush(state_->screen);
}

sf::VideoMode Desktop::size() const {
  const sf::VideoMode reported = sf::VideoMode::getDesktopMode();
  if (reported.width > 0 && reported.height > 0) return reported;
  // SFML asks only RandR, which may be missing, or know of no monitor.
  const int number = XDefaultScreen(state_->screen);
  return {static_cast<unsigned>(XDisplayWidth(state_->screen, number)),
          static_cast<unsigned>(XDisplayHeight(state_->screen, number))};
}

bool Desktop::has_window_manager() const {
  const std::string selection = "WM_S" + std::to_string(XDefaultScreen(state_->screen));
  return XGetSelectionOwner(state_->screen, XInternAtom(state_->screen, selection.c_str(), False)) != None;
}

void Desktop::set_full_screen(sf::WindowHandle window, bool full) {
  Display* screen = state_->screen;
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = window;
  request.xclient.message_type = XInternAtom(screen, "_NET_WM_STATE", False);
  request.xclient.format = 32;
  request.xclient.data.l[0] = full ? 1 : 0;
  request.xclient.data.l[1] = static_cast<long>(XInternAtom(screen, "_NET_WM_STATE_FULLSCREEN", False));
  XSendEvent(screen, XDefaultRootWindow(screen), False, SubstructureNotifyMask | SubstructureRedirectMask, &request);
  XFlush(screen);
}

}  // namespace crowdsnake
