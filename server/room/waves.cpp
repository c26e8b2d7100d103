#include "server/room/waves.hpp"

namespace crowdsnake::server {

std::shared_ptr<const Wave> Waves::arrive(const Origin& origin, std::int64_t number, Time now) {
  const auto is_over = [now](const Wave& wave) { return now - wave.ended > longest_pause; };
  if (now >= next_clean_up_) {
    std::erase_if(latest_, [&](const auto& entry) { return is_over(*entry.second); });
    next_clean_up_ = now + 1s;
  }
  std::shared_ptr<Wave>& wave = latest_[std::hash<std::string>{}(origin.address) ^ origin.browser];
  if (!wave || is_over(*wave)) wave = std::make_shared<Wave>(Wave{.id = number, .began = now});
  ++wave->arrivals;
  wave->ended = now;
  return wave;
}

}  // namespace crowdsnake::server
