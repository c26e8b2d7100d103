#pragma once

#include <optional>
#include <string_view>

namespace crowdsnake::server {

// Picks out the reads of a WebSocket that hold one message of one byte and nothing else, as nearly every vote's does.
// Beast takes longer over such a message than the kernel, so it gets only the other reads.
class LoneBytes {
 public:
  // To be shown every read. After one that may have ended inside a message, it finds no more.
  std::optional<char> find_in(std::string_view read);

 private:
  bool is_between_messages_ = true;
};

}  // namespace crowdsnake::server
