#pragma once

#include "server/room/room.hpp"

namespace crowdsnake::server {

// The main room, which is always open and has an empty code, and the coded rooms of displays and of the server itself.
class Rooms final : private Cluster::Directory {
 public:
  static constexpr Duration lifetime_without_display = 10min;

  explicit Rooms(Services& services);

  // Null where no such room is open. A room that closes lives on until its last session has ended.
  std::shared_ptr<Room> find(const std::string& code) const;

  // Null when there are too many.
  std::shared_ptr<Room> open(const std::string& code);

  // Under a new code. `opener` is the address of someone who has no key, and else empty. `url` is the server's root as
  // they reached it.
  std::expected<std::shared_ptr<Room>, Refusal> open_hosted(const std::string& opener, std::optional<RoomUrl> url);

  // Null when the room is open, and this is its remote key or a fresh proof of that. `body` is what came with it.
  const Refusal* judge_remote(const std::string& code, std::string_view credential, std::string_view body);

  bool has_coded_rooms() const { return rooms_.size() > 1; }

 private:
  void hear_open(const std::string& code) override { open(code); }
  void hear_hosted(const std::string& code, const HostedRecord& record) override;
  void hear_revocation(Stamp at) override { services_.passes.hear_revocation(at); }
  std::map<std::string, HostedRecord> hosted_rooms(const std::string& wanted) const override;
  Stamp revoked_at() override { return services_.passes.revoked_at(); }

  const Refusal* judge_opener(const std::string& opener) const;
  Time closing_time_of(const Room& room) const;
  void close_abandoned();
  std::int64_t second() const { return services_.scheduler.since_1970() / 1s; }

  Services& services_;
  std::unordered_map<std::string, std::shared_ptr<Room>> rooms_;
  // Hosted rooms that their hosts have closed, for as long as a server that was away might bring one back.
  std::map<std::string, HostedRecord> closed_;
  Timer closing_timer_;
};

}  // namespace crowdsnake::server
