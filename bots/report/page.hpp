#pragma once

#include "bots/arena/tournament.hpp"

namespace crowdsnake::bots {

// With the rest of the page, and as an attachment, that is still within what mail servers take.
inline constexpr std::size_t most_film_bytes = 8'000'000;

// client-web/report.html with a tournament in it, and with as many of its highlights as fit into `film_bytes`.
std::string report_page_of(const Tournament& tournament, const ArenaOptions& options,
                           std::size_t film_bytes = most_film_bytes);

}  // namespace crowdsnake::bots
