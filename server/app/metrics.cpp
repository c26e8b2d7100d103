#include "server/app/metrics.hpp"

#include <fmt/format.h>

namespace crowdsnake::server {

std::string prometheus_text(const Metrics& metrics) {
  std::string text;
  const auto describe = [&](std::string_view name, std::string_view help) {
    const std::string_view type = name.ends_with("_total") ? "counter" : "gauge";
    text += fmt::format("# HELP crowdsnake_{0} {1}\n# TYPE crowdsnake_{0} {2}\n", name, help, type);
  };
  const auto add = [&](std::string_view name, std::string_view help, std::int64_t value) {
    describe(name, help);
    text += fmt::format("crowdsnake_{} {}\n", name, value);
  };
  add("rooms", "Open rooms, the main one included.", metrics.rooms);
  add("displays", "Connected displays.", metrics.displays);
  add("matches", "Hosted rooms whose match runs here now.", metrics.matches);
  add("bots", "Simulated players in those.", metrics.bots);
  add("players", "Connected players.", metrics.players);
  add("watchers", "Connected watchers.", metrics.watchers);
  add("places", "The most players and watchers that are let in.", metrics.places);
  add("connections", "Open TCP connections.", metrics.connections);
  add("joins_total", "Players who joined or returned.", metrics.joins);
  add("votes_total", "Votes cast.", metrics.votes);
  describe("refusals_total", "Refused requests, connections and messages.");
  for (const auto& [code, count] : metrics.refusals) {
    text += fmt::format("crowdsnake_refusals_total{{code=\"{}\"}} {}\n", code, count);
  }
  return text;
}

std::string summary(const Metrics& before, const Metrics& now) {
  std::string refused;
  for (const auto& [code, count] : now.refusals) {
    const auto earlier = before.refusals.find(code);
    const std::int64_t fresh = count - (earlier == before.refusals.end() ? 0 : earlier->second);
    if (fresh > 0) refused += fmt::format("{} {} {}", refused.empty() ? "; refused:" : ",", fresh, code);
  }
  const std::int64_t joined = now.joins - before.joins;
  const std::int64_t left = before.players + joined - now.players;
  if (joined == 0 && left == 0 && refused.empty() && now.watchers == before.watchers && now.rooms == before.rooms)
    return {};
  return fmt::format("Players: {} ({} joined, {} left); watchers: {}; rooms: {}{}", now.players, joined, left,
                     now.watchers, now.rooms, refused);
}

}  // namespace crowdsnake::server
