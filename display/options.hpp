#pragma once

#include "display/view.hpp"
#include "server/options.hpp"

namespace crowdsnake::display {

struct Options {
  ViewKind view = ViewKind::window;
  Settings settings{};
  bool automatic = false;
  std::optional<int> rounds{};
  int bots = 0;
  bool stack_keys = false;
  std::optional<std::filesystem::path> record{};
  std::optional<RoomUrl> connect{};
  bool new_room = false;
  server::Options server{};
};

}  // namespace crowdsnake::display
