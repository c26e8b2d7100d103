#pragma once

#include <filesystem>

#include "server/access/keys.hpp"
#include "shared/protocol/records.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// What a host link holds: `p`, the time of its making, a random part and a signature. Only the time of the latest
// revocation is stored, in a file that is read anew each time, since another program may have written it.
class Passes {
 public:
  Passes(const Keys& keys, std::filesystem::path file) : keys_(keys), file_(std::move(file)) {}

  static bool has_form(std::string_view text);
  bool is_signed(std::string_view pass) const;

  // Null for a pass that is in force.
  const Refusal* judge(std::string_view pass);

  // `now` is in microseconds since 1970. With `revoke` all earlier passes end, as they do where the file is damaged.
  // Throws `std::system_error` where that cannot be saved.
  std::string issue(Stamp now, bool revoke);

  Stamp revoked_at();
  // Another server's. It holds here even where it cannot be saved.
  void hear_revocation(Stamp at);

 private:
  // False where the file is there and cannot be understood.
  bool load();
  void revoke_until(Stamp at);

  const Keys& keys_;
  std::filesystem::path file_;
  PassRecord record_;
};

}  // namespace crowdsnake::server
