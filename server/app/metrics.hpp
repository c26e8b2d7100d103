#pragma once

#include <map>
#include <string>

#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

struct Metrics {
  int rooms = 0;
  int displays = 0;
  int matches = 0;
  int bots = 0;
  int players = 0;
  int watchers = 0;
  int connections = 0;
  int places = 0;
  std::int64_t joins = 0;
  std::int64_t votes = 0;
  std::map<std::string_view, std::int64_t> refusals;  // by code

  void note(const Refusal& refusal) { ++refusals[refusal.code]; }
};

std::string prometheus_text(const Metrics& metrics);

// One line for the log about what has happened between two readings. Empty when nothing has.
std::string summary(const Metrics& before, const Metrics& now);

}  // namespace crowdsnake::server
