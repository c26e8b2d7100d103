#include "bench/load/load.hpp"

#include <fmt/ranges.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "bench/load/worlds.hpp"
#include "shared/crowd/sight.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/reports.hpp"

namespace crowdsnake::bench {
namespace {

constexpr std::array<std::string_view, 4> way_names{"up", "down", "left", "right"};
constexpr int up = 0;
constexpr int down = 1;
constexpr int left = 2;
constexpr int right = 3;
constexpr int probe_number = -1;
constexpr int votes_at_once = 16;
constexpr int most_joining = 400;  // under Node's listen queue

int number_after(std::string_view text, std::string_view name) {
  const std::size_t at = text.find(fmt::format("\"{}\":", name));
  return at == std::string_view::npos ? 0 : std::stoi(std::string{text.substr(at + name.size() + 3, 9)});
}

// Over all teams.
int sum_after(std::string_view text, std::string_view name) {
  const std::string key = fmt::format("\"{}\":", name);
  int sum = 0;
  for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
    sum += number_after(text.substr(at), name);
  }
  return sum;
}

std::string seconds_since(Time start) { return fmt::format(R"({{"seconds":{}}})", to_seconds(Clock::now() - start)); }

}  // namespace

Load::Load() : poller_(epoll_create1(0)), world_(world_in_mid_round({.mode = Mode::teams})) {
  prctl(PR_SET_TIMERSLACK, 1);
  epoll_event input{EPOLLIN, {nullptr}};
  epoll_ctl(poller_, EPOLL_CTL_ADD, STDIN_FILENO, &input);
}

Peer& Load::connect(const Where& where, const std::string& path) {
  return peers_.emplace_back(poller_, where.port, where.protocol, where.room + path);
}

void Load::poll(Time until) {
  const Duration wait = std::max(until - Clock::now(), Duration{});
  const timespec timeout{wait / 1s, (wait % 1s) / 1ns};
  std::array<epoll_event, 32> events{};
  // epoll's own timeout counts whole milliseconds.
  if (pollfd set{poller_, POLLIN, 0}; ppoll(&set, 1, &timeout, nullptr) <= 0) return;
  const int count = epoll_wait(poller_, events.data(), events.size(), 0);
  for (int index = 0; index < count; ++index) {
    auto* peer = static_cast<Peer*>(events[index].data.ptr);
    has_input_ = has_input_ || peer == nullptr;
    if (peer != nullptr) peer->read();
  }
}

void Load::await(const std::function<bool()>& done) {
  for (const Time deadline = Clock::now() + 30s; !done(); poll(Clock::now() + 10ms)) {
    if (Clock::now() > deadline) throw std::runtime_error("The server does not answer.");
  }
}

void Load::idle() {
  for (has_input_ = false; !has_input_;) poll(Clock::now() + 1s);
}

std::string Load::open_display(const Where& where, const std::string& key, std::optional<Mode> mode) {
  if (mode) world_ = world_in_mid_round({.mode = *mode, .teams = max_teams});
  Room& room = rooms_[where.room];
  // Rooms are not in step.
  room.worlds = random_.below(45);
  room.display = &connect(where, "ws/display");
  room.display->received = [this, &room, key](std::string_view text) {
    if (text.empty() && key != "-") room.display->send(encode(Hello{key}));
    hear(room, text);
  };
  await([&] { return !room.tally.empty(); });
  return "{}";
}

std::string Load::open_stage(const Where& where, const std::string& key, const std::string& mode) {
  Room& room = rooms_[where.room];
  room.display = &connect(where, "ws/stage");
  room.is_hosted = true;
  room.display->received = [this, &room, key, mode](std::string_view text) {
    if (text.empty()) {
      room.display->send(encode(Hello{key}));
      room.display->send(encode(Command{Command::Name::mode, mode}));
    }
    if (text.starts_with(R"({"type":"world")")) follow(room, text);
    hear(room, text);
  };
  await([&] { return !room.tally.empty(); });
  return "{}";
}

void Load::follow(Room& room, std::string_view text) {
  constexpr int worlds_per_look = 3;
  ++room.worlds;
  if (room.worlds % worlds_per_look != 0) return;
  const World world = std::get<World>(decode(text));
  if (world.phase == Phase::lobby || world.phase == Phase::results)
    room.display->send(encode(Command{Command::Name::start}));
  room.score = std::ranges::max(world.scores());
  room.to_food.clear();
  for (const World::Snake& snake : world.snakes) {
    room.to_food.push_back(target_for(world, snake.team, snake.links.front()) - snake.links.front());
  }
}

std::string Load::play_match() {
  plays_match_ = true;
  winds_ = true;
  world_ = world_in_mid_round({.mode = Mode::teams, .teams = max_teams});
  for (const auto& [path, room] : rooms_) room.display->send(encode(Teams{max_teams}));
  return "{}";
}

int Load::choose_way(const Phone& phone) {
  if (plays_match_) {
    const bool is_troll = phone.number / max_teams % 10 == 0;
    if (random_.chance(0.3)) return left;
    return random_.chance(0.85) == is_troll ? down : up;
  }
  const std::vector<Vec2>& to_food = phone.room->to_food;
  const bool steers = phone.team < std::ssize(to_food) && (!probe_ || probe_->room != phone.room);
  if (!steers) return (phone.way + 1 + random_.below(2)) % right;
  const Vec2 way = to_food[phone.team];
  if (random_.uniform(0, std::abs(way.x) + std::abs(way.y)) < std::abs(way.x)) return way.x < 0 ? left : right;
  return way.y < 0 ? up : down;
}

void Load::hear(Room& room, std::string_view text) {
  const bool relayed = text.starts_with(R"(42["velchange")");
  if (relayed) {
    const int x = number_after(text, "velx");
    room.relayed[number_after(text, "client")] = x == 0 ? (number_after(text, "vely") + 1) / 2 : 2 + (x + 1) / 2;
  } else if (text.starts_with(R"({"type":"tally")") || text.starts_with("42")) {
    room.tally = text;
  } else {
    return;
  }
  if (!probe_sent_ || probe_->room != &room || (relayed && number_after(text, "client") != probe_number)) return;
  if (relayed || (sum_after(text, "right") == 1) == (probe_->way == right)) {
    delays_ms_.push_back(to_seconds(Clock::now() - *probe_sent_) * 1000);
    probe_sent_.reset();
  }
}

Load::Counts Load::told(const Room& room) {
  Counts counts{};
  for (std::size_t way = 0; way < counts.size(); ++way) counts[way] = sum_after(room.tally, way_names[way]);
  for (const auto& [phone, way] : room.relayed) ++counts[way];
  return counts;
}

std::string Load::join(const Where& where, int count) {
  const Time start = Clock::now();
  const bool http = where.protocol == Peer::Protocol::http;
  for (int index = 0; index < count; ++index) {
    await([this] { return std::ssize(phones_) - welcomed_ < most_joining; });
    Peer& peer = connect(where, http ? "play" : "ws/play");
    Phone& phone =
        phones_.emplace_back(Phone{&peer, where.protocol, &rooms_[where.room], static_cast<int>(phones_.size())});
    peer.received = [this, &peer, &phone, http, welcomed = false](std::string_view text) mutable {
      if (text.starts_with(R"({"type":"welcome")")) phone.team = number_after(text, "team");
      if (!awaited_.empty() && text.contains(awaited_)) ++told_;
      if (text.empty() || welcomed) return;
      welcomed = true;
      ++welcomed_;
      const std::string_view token = text.substr(text.find("token") + 8);
      if (http) peer.path += "?token=" + std::string{token.substr(0, token.find('"'))};
    };
    if (http) peer.send("");
  }
  await([this] { return welcomed_ == std::ssize(phones_); });
  return seconds_since(start);
}

std::string Load::add_probe(const Where& where) {
  join(where, 1);
  probe_ = phones_.back();
  probe_->number = probe_number;
  probe_->peer->received = [](std::string_view /*text*/) {};
  phones_.pop_back();
  --welcomed_;
  // Were it to rest, no tally would show its votes.
  if (probe_->room->is_hosted) probe_->room->display->send(encode(Command{Command::Name::resting, "off"}));
  return "{}";
}

std::string Load::watch(const Where& where, int count) {
  for (int index = 0; index < count; ++index) {
    int& seen = worlds_seen_.emplace_back(-1);
    connect(where, "ws/watch").received = [&seen](std::string_view text) {
      if (seen < 0 || text.starts_with(R"({"type":"world")")) ++seen;
    };
    await([&] { return seen >= 0; });
  }
  return "{}";
}

std::string Load::open_boards(int links) {
  winds_ = true;
  for (World::Snake& snake : world_.snakes) snake.links.resize(links);
  for (const Phone& phone : phones_) phone.peer->send(encode(Watch{.on = true, .compact = true}));
  return "{}";
}

std::string Load::fetch_pad(const Where& where, int count) {
  const Time start = Clock::now();
  int fetched = 0;
  for (int index = 0; index < count; ++index) {
    await([&] { return index - fetched < most_joining; });
    Peer& peer = connect(where, "");
    peer.received = [&](std::string_view page) { fetched += page.size() > 1000 ? 1 : 0; };
    peer.get();
  }
  await([&] { return fetched == count; });
  return seconds_since(start);
}

void Load::cast(Phone& phone, int way) {
  const bool sent = phone.protocol == Peer::Protocol::socket_io
                        ? phone.peer->send(fmt::format(R"(42["{}",{}])", way_names[way], phone.number))
                        : phone.peer->send(std::string_view{"1248"}.substr(way, 1));
  if (!sent) return;
  if (phone.way >= 0) --phone.room->held[phone.way];
  phone.way = way;
  ++phone.room->held[way];
  ++votes_;
}

void Load::send_probe() {
  if (probe_sent_) return;
  probe_sent_ = Clock::now();
  cast(*probe_, probe_->way == right ? up : right);
}

void Load::send_world(Room& room, Phase phase) {
  ++room.worlds;
  const int score = feed(world_, room.worlds);
  const bool has_moved = stir(world_, room.worlds);
  if (winds_) wind(world_, room.worlds);
  if (plays_match_) put_food_above_heads(world_);
  if (has_moved || winds_ || room.world.empty() || phase != world_.phase || score != room.score) {
    world_.phase = phase;
    room.score = score;
    room.world = encode(world_);
  }
  if (room.display != nullptr) room.display->send(room.world);
}

std::string Load::vote(double seconds, double rate, std::optional<Phase> worlds, Timing timing) {
  const Time start = Clock::now();
  const Time end = start + from_seconds(seconds);
  Turns turns{static_cast<int>(phones_.size()), rate, timing, random_};
  const auto next_vote = [&] { return start + from_seconds(std::min(turns.next_time(), seconds)); };
  world_.resting_off = !plays_match_;
  votes_ = 0;
  delays_ms_.clear();
  std::ranges::fill(worlds_seen_, 0);
  for (const Phone& phone : phones_) {
    phone.peer->packets = 0;
    phone.peer->frames = 0;
    phone.peer->bytes_read = 0;
  }

  Time next_probe = probe_ && rate > 0 ? start : end;
  Time next_world = worlds ? start : end;
  auto room = rooms_.begin();
  for (Time now = start; now < end; now = Clock::now()) {
    for (int sent = 0; sent < votes_at_once && next_vote() <= now; ++sent) {
      Phone& phone = phones_[turns.take_phone()];
      cast(phone, choose_way(phone));
    }
    if (now >= next_probe) {
      next_probe = now + from_seconds(random_.uniform(0.01, 0.02));
      if (!turns.is_between_bursts(to_seconds(now - start))) send_probe();
    }
    if (now >= next_world) {
      next_world += Duration{1s} / (30 * std::ssize(rooms_));
      send_world(room->second, worlds.value_or(Phase::playing));
      ++room;
      if (room == rooms_.end()) room = rooms_.begin();
    }
    poll(std::min({next_vote(), next_probe, next_world, end}));
  }
  return findings();
}

std::string Load::findings() const {
  const Percentiles delay = percentiles_of(delays_ms_).value_or(Percentiles{});
  int worlds_now = 0;
  int scores = 0;
  int resting = 0;
  for (const auto& [path, one] : rooms_) {
    worlds_now += one.worlds;
    scores += one.score;
    resting += sum_after(one.tally, "resting");
  }
  int fewest_frames = phones_.empty() ? 0 : phones_.front().peer->frames;
  std::int64_t most_bytes = 0;
  for (const Phone& phone : phones_) {
    fewest_frames = std::min(fewest_frames, phone.peer->frames);
    most_bytes = std::max(most_bytes, phone.peer->bytes_read);
  }
  return fmt::format(
      R"({{"votes":{},"p50":{},"p99":{},"fewestWorlds":{},"worlds":{},"topScores":{},"fewestFrames":{},"mostBytes":{},"packets":{},"resting":{}}})",
      votes_, delay.p50, delay.p99, worlds_seen_.empty() ? 0 : std::ranges::min(worlds_seen_), worlds_now, scores,
      fewest_frames, most_bytes, phones_.empty() ? 0 : phones_.front().peer->packets, resting);
}

std::string Load::announce(const std::string& word) {
  const Time start = Clock::now();
  awaited_ = '"' + word + '"';
  told_ = 0;
  send_world(rooms_.begin()->second, Phase::results);
  await([this] { return told_ >= std::ssize(phones_); });
  return seconds_since(start);
}

std::string Load::compare() {
  // A tally leaves out those who rest.
  world_.resting_off = true;
  for (auto& [path, room] : rooms_) {
    if (plays_match_) send_world(room, Phase::playing);
    if (room.is_hosted) room.display->send(encode(Command{Command::Name::resting, "off"}));
  }
  for (const Time end = Clock::now() + 500ms; Clock::now() < end;) poll(end);
  std::vector<int> held;
  std::vector<int> heard;
  for (const auto& [path, room] : rooms_) {
    held.insert(held.end(), room.held.begin(), room.held.end());
    for (const int count : told(room)) heard.push_back(count);
  }
  return fmt::format(R"({{"held":[{}],"told":[{}],"lost":{}}})", fmt::join(held, ","), fmt::join(heard, ","),
                     std::ranges::count(peers_, true, &Peer::lost));
}

}  // namespace crowdsnake::bench
