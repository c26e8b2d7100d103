#include "server/room/board_frames.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/board_frame.hpp"

namespace crowdsnake::server {
namespace {

// A frame is made of the world that comes nearest to its time, so that snakes move as far in each.
constexpr Duration leeway = 17ms;
constexpr std::size_t most_events_in_frame = 32;

}  // namespace

BoardFrames::BoardFrames(Scheduler& scheduler, const Packet& world, const Packet& tally, std::function<void()> made)
    : scheduler_(scheduler), world_(world), tally_(tally), made_(std::move(made)), timer_(scheduler, [this] {
        make();
      }) {}

void BoardFrames::note_world(const std::vector<Event>& events) {
  if (events_.size() < most_events_in_frame) events_.insert(events_.end(), events.begin(), events.end());
  if (scheduler_.now() >= due_ - leeway) return make();
  note_change();
}

void BoardFrames::note_change() { timer_.by(due_ + leeway); }

void BoardFrames::clear() {
  events_.clear();
  latest_ = {};
}

const Packet& BoardFrames::since(std::uint32_t version) const {
  return latest_[std::min<std::size_t>(version_ - version, most_at_once)];
}

// From the very texts that watchers get, so that a frame can give away nothing more.
void BoardFrames::make() {
  timer_.cancel();
  if (!world_) return;
  due_ = std::max(due_, scheduler_.now() - period / 2) + period;
  Message world = decode(*world_.text);
  const Message tally = decode(*tally_.text);
  if (!std::holds_alternative<World>(world) || !std::holds_alternative<Tally>(tally)) return;
  std::get<World>(world).events = std::exchange(events_, {});
  const std::string frame = encode_board(std::get<World>(world), std::get<Tally>(tally));
  for (std::size_t count = most_at_once; count > 0; --count) {
    const Packet& earlier = latest_[count - 1];
    latest_[count] = make_packet(Packet::Kind::board, earlier ? *earlier.text + frame : frame);
  }
  ++version_;
  made_();
}

}  // namespace crowdsnake::server
