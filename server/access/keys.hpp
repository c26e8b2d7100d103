#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "shared/base/time.hpp"

struct evp_mac_ctx_st;

namespace crowdsnake::server {

// What a token says about its player.
struct Ticket {
  std::uint64_t id = 0;     // the player, for good
  std::uint32_t epoch = 0;  // the run of numbers that this one belongs to
  std::int64_t number = 0;
  int team = 0;
  int teams = 1;              // how many there were when the team was given
  std::optional<int> pick{};  // by the player or the host; it is the team whenever there are enough
  Stamp seen = 0;             // in the room; zero until the player has done more than fetch a token

  bool operator==(const Ticket&) const = default;
};

// All that follows from the host key. Nothing else is kept, so tokens and remote keys outlive a restart.
// A room is named by its code, and the main room by an empty one. For one thread at a time.
class Keys {
 public:
  explicit Keys(std::string_view host_key);

  bool is_host_key(std::string_view key) const;

  // A key this long cannot be found by asking the server, so whoever gives it need not wait among the guessers.
  static constexpr std::size_t unguessable_length = 16;
  bool is_unguessable_host_key(std::string_view key) const;

  // Does the same for a shorter key: it takes as long to work out as a guess against a token does.
  std::string proof() const { return sign("proof", "", ""); }

  // A room's keys come in editions, of which one is in force.
  std::string remote_key(std::string_view room, std::uint64_t edition = 0) const;
  std::string screen_key(std::string_view room, std::uint64_t edition) const;
  bool is_remote_key_of_any_edition(std::string_view key, std::string_view room) const;

  // For whoever opened a hosted room. It outlasts a renewal, and is good for fetching the remote key in force.
  std::string owner_key(std::string_view room) const { return sign("owner", room, ""); }

  std::string pass_signature(std::string_view text) const { return sign("pass", "", text); }

  // The same for all servers that share the host key. It opens nothing.
  std::string cluster_name() const { return sign("cluster", "", "").substr(0, 12); }

  std::string token_for(const Ticket& ticket, std::string_view room) const;
  std::optional<Ticket> read_token(std::string_view token, std::string_view room) const;

 private:
  std::string sign(std::string_view purpose, std::string_view room, std::string_view text) const;

  std::shared_ptr<evp_mac_ctx_st> signer_;
  std::string host_key_signature_;
};

// In hexadecimal.
std::string hmac_sha256(std::string_view key, std::string_view text);

// Takes the same time wherever they differ.
bool same_secret(std::string_view a, std::string_view b);

std::uint64_t random_bits();

}  // namespace crowdsnake::server
