#pragma once

#include <set>

#include "server/access/keys.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// On an open Wi-Fi anyone can read plain HTTP. So the remote's page never sends its key, but a proof that it has it:
// `TIME.RANDOM.EDITION.SIGNATURE`, which is good for one message, once, and only now.
class RemoteProofs {
 public:
  static constexpr std::int64_t lifetime_ms = 30'000;

  // Times are in milliseconds since 1970. An earlier run of the server may have seen any proof from before `now`.
  RemoteProofs(const Keys& keys, std::int64_t now) : keys_(keys), started_(now) {}

  // The room's remote key, of any edition, that `credential` is or was signed with. `body` is what came with it.
  std::optional<std::string> key_behind(std::string_view credential, std::string_view room,
                                        std::string_view body) const;

  // For a credential with a key behind it. False for a proof that is used or out of date.
  bool use(std::string_view credential, std::int64_t now);

  static bool is_proof(std::string_view credential) { return credential.contains('.'); }

 private:
  const Keys& keys_;
  std::int64_t started_;
  std::set<std::pair<std::int64_t, std::string>> used_;
};

}  // namespace crowdsnake::server
