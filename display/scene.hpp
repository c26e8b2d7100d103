#pragma once

#include "shared/game/round.hpp"
#include "shared/net/join_address.hpp"
#include "shared/net/qr_code.hpp"
#include "shared/protocol/messages.hpp"

namespace crowdsnake::display {

// All that a view shows.
struct Scene {
  enum class Kind : std::uint8_t { live, replay, daily };

  struct Moment {
    Event event;
    std::int64_t tick;
  };

  // A key of the catalogues and what fills its placeholder, or a value alone.
  struct CaptionPart {
    std::string_view key{};
    std::string value{};
  };

  Kind kind = Kind::live;
  World previous{};  // a tick ago
  World world{};
  Tally tally{};
  std::vector<Event> events{};           // since the last frame
  std::vector<Moment> moments{};         // of the last second of play, for a view that keeps nothing between frames
  std::optional<Result> result{};        // of the latest round
  std::optional<Standings> standings{};  // where that was a final

  std::string join_url{};
  QrCode qr{};
  std::vector<QrCode> team_qrs{};  // for as many teams as there can be
  std::string room_code{};
  bool join_hidden = false;
  bool more_addresses = false;
  bool no_network = false;
  bool nobody_joins = false;
  bool connected = true;
  bool locked = false;
  int waiting = 0;  // players whose address has all its votes already

  std::vector<CaptionPart> caption{};
  std::optional<MatchName> proposed_match{};  // the host is asked whether to drop the standings for it
  bool help = false;
  bool muted = false;
  bool has_clicker = false;

  // Moves on by one tick.
  void advance(World next);

  bool shows_qr() const { return !qr.empty() && !join_hidden; }
  bool shows_team_qrs() const { return world.team_codes && world.has_teams() && shows_qr() && !team_qrs.empty(); }
};

// The world `share` of the way from one to the next. Across a jump, such as a new round, it is the later one.
World blend(const World& from, const World& to, double share);

}  // namespace crowdsnake::display
