#include "server/hosted/hosted_room.hpp"

#include "server/schedule/prefetch.hpp"
#include "shared/program/fresh_seed.hpp"

namespace crowdsnake::server {
namespace fs = std::filesystem;
namespace {

// Of a longer stall the rest is dropped, so that the snake does not leap.
constexpr Duration longest_stall = 100ms;
constexpr std::string_view hosted_loss = "a hosted room";
constexpr std::int64_t seconds_between_sightings = 60;

}  // namespace

HostedRoom::HostedRoom(Services& services, Venue& venue, Relay& relay, std::string code, HostedRecord record,
                       std::optional<OwnGame> own_game)
    : services_(services),
      venue_(venue),
      relay_(relay),
      code_(std::move(code)),
      record_(std::move(record)),
      committed_(record_),
      own_game_(std::move(own_game)),
      file_(services.state.hosted_path(services.number) / (code_ + ".json"), hosted_loss),
      frame_timer_(services.scheduler, [this] { play(); }),
      takeover_timer_(services.scheduler, [this] { take_over(); }) {
  save();
}

HostedRoom::~HostedRoom() {
  if (runs_) --services_.metrics.matches;
}

void HostedRoom::attend() {
  const Time now = services_.scheduler.now();
  const bool has_just_asked = now - attended_ < least_wait;
  attended_ = now;
  if (runs_ || relay_.has_display()) return;
  if (match_ || !relay_.has_peers()) return start();

  if (!has_just_asked) relay_.want_match();
  // By chance, so that two servers seldom start at once.
  takeover_timer_.by(now + least_wait + least_wait * static_cast<int>(random_bits() % 100) / 100);
}

void HostedRoom::start() {
  if (runs_ || is_closed_) return;
  if (!match_) {
    const OwnGame game = own_game_.value_or(OwnGame{.settings = {.seed = fresh_seed()}});
    match_.emplace(services_, venue_, code_, record_, game);
  }
  runs_ = true;
  ++services_.metrics.matches;
  attended_ = services_.scheduler.now();
  next_frame_ = attended_;
  venue_.match_started();
  match_->wake();
  play();
}

void HostedRoom::stop() {
  if (!runs_) return;
  runs_ = false;
  --services_.metrics.matches;
  frame_timer_.cancel();
  if (match_) match_->rest();
}

void HostedRoom::hear_wanted() {
  if (match_ && !relay_.has_display()) start();
}

void HostedRoom::hear_leader() {
  stop();
  match_.reset();
}

void HostedRoom::hear_no_leader() {
  attended_ = {};
  if (venue_.own_audience().anyone) attend();
}

// A server that is cut off cannot know whether the match runs elsewhere.
void HostedRoom::take_over() {
  if (runs_ || relay_.has_display() || !venue_.own_audience().anyone) return;
  if (services_.cluster->problem()) return takeover_timer_.after(2 * least_wait);
  start();
}

void HostedRoom::hear(const HostedRecord& record) {
  if (record.changed_at <= record_.changed_at && !record.closed) return;
  if (runs_ && !record.closed) {
    // The running match knows its own settings best.
    record_.reached_at = record.reached_at;
    record_.changed_at = record.changed_at;
    committed_ = record;
    save();
    return commit();
  }
  if (!runs_) match_.reset();
  record_ = record;
  committed_ = record;
  save();
}

const Refusal* HostedRoom::obey(const Command& command) {
  const Refusal* refusal = match_ ? match_->obey(command) : &refusal::no_display;
  commit();
  return refusal;
}

void HostedRoom::set_honours(const Honours& honours) {
  if (match_) match_->set_honours(honours);
}

void HostedRoom::follow_room_soon() {
  if (match_) match_->follow_room_soon();
}

void HostedRoom::note_stage_url(const std::string& url) {
  const std::optional<RoomUrl> read = try_room_url(url);
  if (!read || read->code != code_) return;
  record_.reached_at = read->text();
  commit();
}

std::string HostedRoom::join_url() const {
  if (match_) return match_->join_url();
  return services_.join_urls.public_url(code_).value_or(record_.reached_at);
}

void HostedRoom::give_up() {
  record_.closed = true;
  commit();
}

void HostedRoom::close() {
  const bool ran = runs_;
  stop();
  if (ran) venue_.match_stopped();
  is_closed_ = true;
  file_.remove();
}

void HostedRoom::play() {
  // With hundreds of rooms, each has left the cache since its last frame.
  prefetch(bytes_of(*this));
  venue_.warm_up();
  if (!match_) return;
  const Time now = services_.scheduler.now();
  Audience audience = venue_.own_audience();
  audience += relay_.audience_elsewhere();
  note_audience(audience);
  match_->set_has_stage(audience.stage);
  if (is_shared() && now - attended_ >= idle_limit) {
    stop();
    return venue_.match_stopped();
  }

  HostedMatch::Frame frame = match_->play_frame();
  // First, so that no crash takes back what the room has seen.
  commit();
  if (frame.world) {
    venue_.show(*frame.world, encode(*frame.world));
  } else {
    venue_.show_tally();
  }
  if (frame.tape) {
    if (is_shared()) relay_.tape_made(*frame.tape);
    tapes_.add(std::move(*frame.tape));
  }
  next_frame_ = std::max(next_frame_, now - longest_stall) + frame.length;
  frame_timer_.at(next_frame_);
}

void HostedRoom::note_audience(const Audience& audience) {
  if (!audience.anyone) return;
  attended_ = services_.scheduler.now();
  const std::int64_t second = services_.scheduler.since_1970() / 1s;
  const std::int64_t last = audience.host ? record_.host_seen : record_.seen;
  if (second - last < seconds_between_sightings) return;
  record_.seen = second;
  if (audience.host) record_.host_seen = second;
  commit();
}

void HostedRoom::commit() {
  if (record_ == committed_ || is_closed_) return;
  record_.changed_at = std::max<Stamp>(services_.scheduler.since_1970().count(), record_.changed_at + 1);
  committed_ = record_;
  save();
  if (is_shared()) services_.cluster->share(code_, record_);
}

void HostedRoom::save() {
  if (is_shared()) file_.save(record_);
}

std::int64_t closing_time(const HostedRecord& room) {
  if (room.closed) return 0;
  return std::min(room.seen + HostedRoom::lifetime_without_anyone, room.host_seen + HostedRoom::lifetime_without_host);
}

std::map<std::string, HostedRecord> load_hosted_rooms(const Services& services) {
  std::map<std::string, HostedRecord> rooms;
  std::error_code no_folder;
  for (const fs::directory_entry& entry :
       fs::directory_iterator{services.state.hosted_path(services.number), no_folder}) {
    const fs::path& file = entry.path();
    const std::optional<std::string> code = parse_room_code(file.stem().string());
    if (!code || file.extension() != ".json") continue;
    if (std::optional<HostedRecord> record = HostedFile{file, hosted_loss}.load()) rooms[*code] = std::move(*record);
  }
  return rooms;
}

}  // namespace crowdsnake::server
