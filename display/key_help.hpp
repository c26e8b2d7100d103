#pragma once

#include "display/catalogue.hpp"
#include "display/scene.hpp"

namespace crowdsnake::display {

struct KeyHelp {
  std::string key;
  std::string meaning;
  bool in_lobby = false;  // is listed at the foot of the screen
  bool window_only = false;
};

std::vector<KeyHelp> keys_for(const Catalogue& words, const Scene& scene);

}  // namespace crowdsnake::display
