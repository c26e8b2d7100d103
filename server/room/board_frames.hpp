#pragma once

#include <array>

#include "shared/net/scheduler.hpp"
#include "shared/protocol/outbox.hpp"

namespace crowdsnake::server {

// Makes ten frames a second for pads' boards, and keeps the last few. A packet costs far more than its bytes, so a
// board that is served less often gets all that it has missed in one.
class BoardFrames {
 public:
  static constexpr Duration period = 100ms;
  static constexpr std::size_t most_at_once = 5;

  // The two packets are a feed's newest. `made` is called after each frame.
  BoardFrames(Scheduler& scheduler, const Packet& world, const Packet& tally, std::function<void()> made);

  // Each asks for a frame, as soon as one is due.
  void note_world(const std::vector<Event>& events);
  void note_change();

  void clear();

  // How many frames there have been.
  std::uint32_t version() const { return version_; }
  // Those that came after that version, the oldest first. Empty where there are none.
  const Packet& since(std::uint32_t version) const;

 private:
  void make();

  Scheduler& scheduler_;
  const Packet& world_;
  const Packet& tally_;
  std::function<void()> made_;
  Timer timer_;
  Time due_;
  std::vector<Event> events_;
  std::uint32_t version_ = 0;
  std::array<Packet, most_at_once + 1> latest_{};  // by how many frames each holds
};

}  // namespace crowdsnake::server
