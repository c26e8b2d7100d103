#include "server/room/feed.hpp"

#include <algorithm>
#include <utility>

#include "server/transport/heartbeat.hpp"
#include "shared/match/status.hpp"

namespace crowdsnake::server {
namespace {

// Everyone is looked at twice in a heartbeat's period. Whoever has had a status since the look before can wait.
constexpr Duration look_period = heartbeat_period / 2;
constexpr Duration longest_silence_at_a_look = look_period + 150ms;
constexpr int looks_at_once = 20;
constexpr Duration longest_score_delay = 700ms;
// Of more teams a pad shows only its own score, so the others' are no news.
constexpr std::size_t most_scores_shown = 3;
constexpr Duration meter_period = 250ms;
constexpr Duration board_period = 33ms;
// Worlds that are made on time still arrive a batch early or late.
constexpr Duration jitter = 8ms;

// The time between two passes that each reader adds. It keeps spreading under about a third of a core.
constexpr Duration gap_per_reader = 50us;

// Up to 5,000 boards get each frame by itself, and 10,000 get two at a time.
constexpr Duration gap_per_board = 20us;

Duration gap_for(std::size_t readers, Duration each) { return each * static_cast<Duration::rep>(readers); }

}  // namespace

Feed::Subscription::Subscription(Feed& feed, Socket& socket, Board board, StatusSender* sender)
    : feed_(feed),
      socket_(socket),
      sender_(sender),
      heartbeat_entry_(feed.heartbeats_.add(*this)),
      status_entry_(feed.everyone_.add(*this)) {
  set_board(board);
  send_status(feed.scheduler_.now());
  catch_up();
}

Feed::Subscription::~Subscription() {
  feed_.everyone_.remove(status_entry_);
  feed_.heartbeats_.remove(heartbeat_entry_);
  set_board(Board::none);
}

void Feed::Subscription::set_board(Board board) {
  if (readers_ != nullptr) readers_->members.remove(board_entry_);
  readers_ = nullptr;
  if (board == Board::none) return;
  readers_ = &feed_.readers_of(board);
  board_entry_ = readers_->members.add(*this);
  if (board == Board::compact) {
    // The last frames may be from long ago.
    world_version_ = feed_.frames_.version();
    feed_.frames_.note_change();
  } else {
    world_version_ = 0;
    readers_->spread(board_period);
  }
}

void Feed::Subscription::send_news(Time now) {
  if (status_version_ == feed_.status_version_) return;
  const bool has_common_news = sender_ == nullptr || status_version_ < feed_.common_version_;
  if (has_common_news || status_version_ < feed_.team_versions_[sender_->team()]) send_status(now);
}

void Feed::Subscription::send_heartbeat(Time now) {
  if (now - status_sent_ > longest_silence_at_a_look) send_status(now);
}

void Feed::Subscription::send_status(Time now) {
  status_sent_ = now;
  status_version_ = feed_.status_version_;
  if (sender_ != nullptr) return sender_->send_status(feed_.status());
  socket_.send(feed_.status());
}

void Feed::Subscription::send_board(Time now) {
  if (readers_ == nullptr || socket_.is_lagging(now)) return;
  if (readers_ == &feed_.compact_) return send_frames();
  const bool new_tally = tally_version_ != feed_.tally_version_;
  const bool new_world = world_version_ != feed_.world_version_ && feed_.world_;
  tally_version_ = feed_.tally_version_;
  world_version_ = feed_.world_version_;
  if (new_tally && new_world) socket_.expect_two();
  if (new_tally) socket_.send(feed_.tally_);
  if (new_world) socket_.send(feed_.world_);
}

void Feed::Subscription::send_frames() {
  const Packet& frames = feed_.frames_.since(world_version_);
  world_version_ = feed_.frames_.version();
  if (frames) socket_.send(frames);
}

Feed::Feed(Scheduler& scheduler, const Metrics& metrics)
    : scheduler_(scheduler),
      metrics_(metrics),
      tally_(pack(Tally{})),
      everyone_(scheduler, [](Subscription& reader, Time now) { reader.send_news(now); }),
      screens_(scheduler, gap_per_reader),
      crowd_(scheduler, gap_per_reader),
      compact_(scheduler, gap_per_board),
      frames_(scheduler, world_, tally_, [this] { compact_.spread(); }),
      heartbeats_(scheduler, look_period, looks_at_once,
                  [](Subscription& reader, Time now) { reader.send_heartbeat(now); }),
      status_timer_(scheduler, [this] { begin_status_pass(); }) {}

void Feed::set_tally(Packet tally) {
  tally_ = std::move(tally);
  ++tally_version_;
  if (compact_.members.size() > 0) frames_.note_change();
}

// A tally waits a little for the next world to take it along, or it would hold that world up.
void Feed::spread_tally() {
  for (Readers* readers : {&screens_, &crowd_}) readers->spread(board_period / 2);
}

void Feed::spread_board() {
  for (Readers* readers : {&screens_, &crowd_}) readers->spread();
}

void Feed::set_world(Packet world, Status status, const std::vector<Event>& events) {
  world_ = std::move(world);
  ++world_version_;
  if (world_ && compact_.members.size() > 0) {
    frames_.note_world(events);
  } else {
    frames_.clear();
  }
  spread_board();

  Status before = std::exchange(status_, std::move(status));
  status_packet_ = {};
  const bool has_scored = status_.scores != before.scores;
  if (has_scored) note_scores(before.scores);
  const MeterChange meters = change_between(before.dashes, status_.dashes);
  if (meters == MeterChange::state) note_news();
  before.scores = status_.scores;
  before.dashes = status_.dashes;
  before.seconds_left = status_.seconds_left;
  if (status_ != before) {
    spread_status();
  } else if (has_scored || meters == MeterChange::state) {
    status_timer_.by(status_spread_ + std::min(status_gap(), longest_score_delay));
  } else if (meters == MeterChange::progress) {
    spread_status_soon(meter_period);
  }
}

const Packet& Feed::status() {
  if (!status_packet_) status_packet_ = pack(status_);
  return status_packet_;
}

void Feed::note_news() {
  ++status_version_;
  common_version_ = status_version_;
}

void Feed::note_scores(const std::vector<int>& before) {
  const std::vector<int>& scores = status_.scores;
  if (scores.size() <= most_scores_shown || scores.size() != before.size()) return note_news();
  ++status_version_;
  for (std::size_t team = 0; team < scores.size(); ++team) {
    if (scores[team] != before[team]) team_versions_[team] = status_version_;
  }
}

void Feed::spread_status() {
  note_news();
  begin_status_pass();
}

void Feed::begin_status_pass() {
  if (everyone_.size() == 0) return;
  status_timer_.cancel();
  status_spread_ = scheduler_.now();
  everyone_.begin_pass();
}

void Feed::spread_status_soon(Duration period) {
  note_news();
  status_timer_.by(status_spread_ + std::max(period, status_gap()));
}

Feed::Readers& Feed::readers_of(Board board) {
  if (board == Board::compact) return compact_;
  return board == Board::screen ? screens_ : crowd_;
}

// The players of other rooms cost the server as much.
Duration Feed::status_gap() const {
  return gap_for(std::max(everyone_.size(), static_cast<std::size_t>(metrics_.players)), gap_per_reader);
}

Feed::Readers::Readers(Scheduler& scheduler, Duration gap)
    : members(scheduler, [](Subscription& reader, Time now) { reader.send_board(now); }),
      scheduler_(scheduler),
      gap_(gap),
      timer_(scheduler, [this] { begin_pass(); }) {}

void Feed::Readers::spread(Duration patience) {
  if (members.size() == 0) return;
  // A timer would queue up behind whatever else the loop has been sent.
  if (scheduler_.now() >= allowed_ + patience - jitter) return begin_pass();
  is_waiting_ = true;
  timer_.by(allowed_ + patience);
}

void Feed::Readers::begin_pass() {
  if (is_waiting_) timer_.cancel();
  is_waiting_ = false;
  // A pass that came a little late does not push the next one back, or a steady 30 a second would lose some.
  const Time start = std::max(allowed_, scheduler_.now() - board_period / 2);
  allowed_ = start + std::max(board_period, gap_for(members.size(), gap_));
  members.begin_pass();
}

}  // namespace crowdsnake::server
