#include "server/hosted/hosted_match.hpp"

#include <utility>

#include "shared/base/text.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration follow_period = 500ms;
constexpr int most_bots_without_key = 100;

struct Cadence {
  int half_ticks_per_frame;
  int ticks_per_world;
};
constexpr Cadence full_rate{2 * ticks_per_world, ticks_per_world};
constexpr Cadence thrifty{5, 5};

Match make_match(const HostedRecord& record, OwnGame game) {
  game.settings.mode = record.mode;
  game.settings.pace = record.pace;
  game.options.join_hidden = record.join_hidden;
  game.options.every_tick = false;
  game.options.records_worlds = game.stepped != nullptr;
  game.options.id_seed = random_bits();
  return {game.settings, game.options, record.match};
}

RoomUrl with_code(RoomUrl url, const std::string& code) {
  url.code = code;
  return url;
}

}  // namespace

int most_bots_in(const HostedRecord& room) { return room.opener.empty() ? Command::most_bots : most_bots_without_key; }

HostedMatch::HostedMatch(Services& services, Venue& venue, std::string code, HostedRecord& record, OwnGame own_game)
    : services_(services),
      venue_(venue),
      code_(std::move(code)),
      record_(record),
      own_game_(std::move(own_game)),
      match_(make_match(record, own_game_)),
      address_(with_code(services.join_urls.own_url(), code_)) {}

void HostedMatch::wake() {
  match_.set_connected(true);
  follow_room_soon();
  gather_bots();
}

void HostedMatch::rest() {
  match_.set_connected(false);
  rehearsal_.reset();
  chat_.reset();
}

const Refusal* HostedMatch::obey(const Command& command) {
  using Name = Command::Name;
  if (command.name == Name::chat) return choose_chat(command.value);
  if (command.name == Name::bots) {
    const int count = std::stoi(command.value);
    if (count > std::min(most_bots_in(record_), free_bots())) return &refusal::bots_full;
    record_.bots = count;
    gather_bots();
  }
  if (command.name == Name::next_address) {
    address_.choose_next();
    record_.chosen_url = address_.url();
    follow_room_soon();
  }
  // What the host says holds, whatever a stage does afterwards.
  if (command.name == Name::pause || command.name == Name::resume || command.name == Name::reset ||
      command.name == Name::next)
    resumes_until_.reset();

  match_.obey(command);
  if (own_game_.obeyed) own_game_.obeyed(command, match_);
  record_.mode = match_.settings().mode;
  record_.pace = match_.settings().pace;
  record_.join_hidden = match_.join_hidden();
  record_.match = match_.record();
  return nullptr;
}

const Refusal* HostedMatch::choose_chat(std::string_view typed) {
  if (!services_.chat) return &refusal::no_chat;
  std::string channel;
  try {
    if (!trimmed(typed).empty()) channel = parse_channel(typed);
  } catch (const std::invalid_argument&) {
    return &refusal::bad_channel;
  }
  if (channel == record_.chat) return nullptr;
  if (!channel.empty() && !chat_ && services_.chat->is_full()) return &refusal::chats_full;
  record_.chat = channel;
  chat_.reset();
  follow_room_soon();
  return nullptr;
}

void HostedMatch::follow_chat() {
  const bool is_wanted = services_.chat && !record_.chat.empty();
  if (is_wanted && !chat_ && !services_.chat->is_full()) {
    chat_.emplace(*services_.chat, with_code(services_.join_urls.own_url(), code_), record_.chat);
  }
  match_.set_chat(chat_ ? std::optional{chat_->chat()} : std::nullopt);
}

void HostedMatch::set_honours(const Honours& honours) {
  match_.set_honours(chat_ ? chat_->with_chat_names(honours) : honours);
}

void HostedMatch::set_has_stage(bool has_stage) {
  if (has_stage == has_stage_) return;
  has_stage_ = has_stage;
  const Time now = services_.scheduler.now();
  if (has_stage) {
    if (now <= resumes_until_) match_.obey({Command::Name::resume});
    resumes_until_.reset();
    return;
  }
  for (int index = 0; std::cmp_less(index, device::count); ++index) {
    match_.obey({.name = Command::Name::press, .device = index});
  }
  // A stream's picture is a watch page, and needs no stage.
  if (match_.is_unattended()) return;
  if (match_.phase() != Phase::playing && match_.phase() != Phase::countdown) return;
  match_.obey({Command::Name::pause});
  resumes_until_ = now + longest_reload;
}

HostedMatch::Frame HostedMatch::play_frame() {
  const Time now = services_.scheduler.now();
  follow_room();
  if (rehearsal_) rehearsal_->vote(now);

  const Tally& tally = venue_.count_votes();
  const Cadence cadence = services_.metrics.matches > most_at_full_rate ? thrifty : full_rate;
  match_.set_ticks_per_world(cadence.ticks_per_world);
  Frame frame{.length = (time_of_tick(cadence.half_ticks_per_frame) - Time{}) / 2};
  for (half_ticks_due_ += cadence.half_ticks_per_frame; half_ticks_due_ >= 2; half_ticks_due_ -= 2) step(tally, frame);
  if (frame.world && rehearsal_) rehearsal_->see(*frame.world, now);
  if (record_.match != match_.record()) record_.match = match_.record();
  return frame;
}

// Where two ticks of a frame publish a world, the later one takes the earlier one's events along.
void HostedMatch::step(const Tally& tally, Frame& frame) {
  Match::Output output = match_.step(tally);
  if (own_game_.stepped) own_game_.stepped(match_, output);
  for (const Teams& deal : output.deals) venue_.set_teams(deal);
  for (const recording::Entry& entry : output.recording) {
    if (std::optional<Tape> tape = recorder_.take(entry, services_.scheduler.since_1970()))
      frame.tape = std::move(tape);
  }
  if (!output.published) return;
  std::vector<Event>& events = output.published->events;
  if (frame.world) events.insert(events.begin(), frame.world->events.begin(), frame.world->events.end());
  frame.world = std::move(output.published);
}

void HostedMatch::follow_room() {
  const Time now = services_.scheduler.now();
  if (reached_at_ != record_.reached_at) {
    reached_at_ = record_.reached_at;
    address_ = JoinAddress{with_code(try_room_url(reached_at_).value_or(services_.join_urls.own_url()), code_)};
  } else if (now < follow_again_) {
    return;
  }
  follow_again_ = now + follow_period;
  follow_chat();

  const RoomInfo room = venue_.info();
  if (!record_.chosen_url.empty()) address_.prefer(record_.chosen_url);
  address_.update(room);
  match_.set_entrance({address_.url(), room.locked, room.waiting, address_.is_offline(), address_.has_choices()});
  if (own_game_.informed) own_game_.informed(address_.url(), room);
}

void HostedMatch::gather_bots() {
  record_.bots = std::min(record_.bots, free_bots());
  rehearsal_.reset();
  if (record_.bots > 0) rehearsal_.emplace(venue_.roster(), services_.metrics, record_.bots, services_.scheduler.now());
  match_.set_bots(record_.bots);
}

int HostedMatch::free_bots() const {
  return most_bots_in_server - services_.metrics.bots + (rehearsal_ ? rehearsal_->size() : 0);
}

}  // namespace crowdsnake::server
