#pragma once

#include "display/view.hpp"
#include "server/app/options.hpp"
#include "shared/protocol/match_record.hpp"

namespace crowdsnake::display {

struct Options {
  ViewKind view = ViewKind::window;
  bool view_is_named = false;
  bool is_plain_start = false;  // nothing about the game or its port is named, as on a double click
  Settings settings{};
  std::optional<Mode> mode{};  // where the command line names them
  std::optional<Pace> pace{};
  std::optional<Level> level{};
  std::optional<std::string> language{};
  std::optional<Plan> plan{};
  bool match_is_named = false;  // also where it is free play
  std::optional<std::string> chat{};
  bool chat_names = false;
  bool hide_address = false;
  bool automatic = false;
  std::optional<int> rounds{};
  int bots = 0;
  bool stack_keys = false;
  std::optional<std::filesystem::path> record{};
  std::optional<RoomUrl> connect{};
  bool new_room = false;
  bool another_room = false;
  server::Options server{};

  bool exits_after_match() const { return automatic && plan; }
};

}  // namespace crowdsnake::display
