#include "server/room/rooms.hpp"

#include "shared/net/address.hpp"

namespace crowdsnake::server {

Rooms::Rooms(Services& services)
    : services_(services), closing_timer_(services.scheduler, [this] { close_abandoned(); }) {
  services.state.remove_old_points(services.number);
  open("");
  for (auto& [code, record] : load_hosted_rooms(services)) {
    if (const auto room = open(code)) room->host(std::move(record));
  }
  close_abandoned();
  services.cluster->serve(*this);
}

std::shared_ptr<Room> Rooms::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second;
}

std::shared_ptr<Room> Rooms::open(const std::string& code) {
  if (auto room = find(code)) return room;
  if (std::ssize(rooms_) > most_rooms) return nullptr;
  if (!code.empty()) closing_timer_.by(services_.scheduler.now() + lifetime_without_display);
  ++services_.metrics.rooms;
  auto room = std::make_shared<Room>(services_, code, [this] { closing_timer_.after_batch(); });
  rooms_[code] = room;
  return room;
}

std::expected<std::shared_ptr<Room>, Refusal> Rooms::open_hosted(const std::string& opener,
                                                                 std::optional<RoomUrl> url) {
  if (const Refusal* refusal = judge_opener(opener)) return std::unexpected{*refusal};
  Random random{random_bits()};
  std::string code = make_room_code(random);
  while (rooms_.contains(code) || closed_.contains(code)) code = make_room_code(random);
  std::shared_ptr<Room> room = open(code);
  if (!room) return std::unexpected{refusal::rooms_full};

  HostedRecord record;
  record.changed_at = services_.scheduler.since_1970().count();
  record.seen = second();
  record.host_seen = record.seen;
  if (!opener.empty()) record.opener = subscriber_of(opener);
  if (url) {
    url->code = code;
    record.reached_at = url->text();
  }
  services_.cluster->share(code, record);
  room->host(record).start();
  return room;
}

const Refusal* Rooms::judge_opener(const std::string& opener) const {
  if (opener.empty()) return nullptr;
  const std::string subscriber = subscriber_of(opener);
  int in_all = 0;
  int at_address = 0;
  for (const auto& [code, room] : rooms_) {
    if (room->hosted() == nullptr || room->hosted()->record().opener.empty()) continue;
    ++in_all;
    if (room->hosted()->record().opener == subscriber) ++at_address;
  }
  if (at_address >= services_.open_hosting.rooms_per_address) return &refusal::rooms_at_address;
  return in_all >= services_.open_hosting.rooms ? &refusal::rooms_full : nullptr;
}

void Rooms::hear_hosted(const std::string& code, const HostedRecord& record) {
  if (code.empty()) return;
  if (const auto closed = closed_.find(code); closed != closed_.end()) {
    if (!record.closed) services_.cluster->share(code, closed->second);
    return;
  }
  const bool is_over = closing_time(record) <= second();
  const std::shared_ptr<Room> room = is_over ? find(code) : open(code);
  if (!room) return;
  if (HostedRoom* hosted = room->hosted()) {
    hosted->hear(record);
  } else if (!is_over) {
    room->host(record).hear_no_leader();
  }
  closing_timer_.by(closing_time_of(*room));
}

std::map<std::string, HostedRecord> Rooms::hosted_rooms(const std::string& wanted) const {
  std::map<std::string, HostedRecord> records;
  for (const auto& [code, room] : rooms_) {
    if (room->hosted() != nullptr && !code.empty() && (wanted.empty() || code == wanted))
      records[code] = room->hosted()->record();
  }
  return records;
}

const Refusal* Rooms::judge_remote(const std::string& code, std::string_view credential, std::string_view body) {
  const std::optional<std::string> key = services_.remote_proofs.key_behind(credential, code, body);
  if (!key) return &refusal::bad_key;
  if (!services_.remote_proofs.use(credential, services_.scheduler.since_1970() / 1ms)) return &refusal::stale_proof;
  const auto room = find(code);
  if (!room) return &refusal::no_room;
  return room->keys().is_remote_key(*key) ? nullptr : &refusal::old_key;
}

Time Rooms::closing_time_of(const Room& room) const {
  const Time now = services_.scheduler.now();
  if (room.hosted() == nullptr) return room.without_display_since().value_or(now) + lifetime_without_display;
  const std::int64_t seconds_left = closing_time(room.hosted()->record()) - second();
  return now + std::chrono::seconds{std::clamp<std::int64_t>(seconds_left, 0, HostedRoom::lifetime_without_anyone)};
}

void Rooms::close_abandoned() {
  const auto is_forgotten = [this](const auto& entry) {
    return entry.second.seen + HostedRoom::lifetime_without_anyone < second();
  };
  std::erase_if(closed_, is_forgotten);
  std::erase_if(rooms_, [&](const auto& entry) {
    const std::string& code = entry.first;
    Room* room = entry.second.get();
    if (code.empty()) return false;
    const Time end = closing_time_of(*room);
    if (services_.scheduler.now() < end) {
      closing_timer_.by(end);
      return false;
    }
    const HostedRoom* hosted = room->hosted();
    if (hosted != nullptr && hosted->record().closed && closed_.size() < most_rooms) closed_[code] = hosted->record();
    room->close(refusal::no_room);
    --services_.metrics.rooms;
    return true;
  });
}

}  // namespace crowdsnake::server
