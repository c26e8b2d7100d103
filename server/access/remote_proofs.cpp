#include "server/access/remote_proofs.hpp"

#include <fmt/format.h>

#include "shared/base/text.hpp"

namespace crowdsnake::server {

std::optional<std::string> RemoteProofs::key_behind(std::string_view credential, std::string_view room,
                                                    std::string_view body) const {
  if (!is_proof(credential)) {
    return keys_.is_remote_key_of_any_edition(credential, room) ? std::optional{std::string{credential}} : std::nullopt;
  }
  const std::string_view signed_part = credential.substr(0, credential.rfind('.') + 1);
  std::string_view rest = signed_part;
  take_until('.', rest);
  take_until('.', rest);
  const auto edition = parse_number<std::uint64_t>(take_until('.', rest), 16);
  if (!edition) return std::nullopt;

  std::string key = keys_.remote_key(room, *edition);
  const std::string signature = hmac_sha256(key, fmt::format("{}{}", signed_part, body));
  return same_secret(credential.substr(signed_part.size()), signature) ? std::optional{std::move(key)} : std::nullopt;
}

bool RemoteProofs::use(std::string_view credential, std::int64_t now) {
  if (!is_proof(credential)) return true;
  const std::int64_t oldest = std::max(now - lifetime_ms, started_);
  used_.erase(used_.begin(), used_.lower_bound({oldest, ""}));
  const auto time = parse_number<std::int64_t>(credential.substr(0, credential.find('.')));
  if (!time || *time < oldest) return false;
  // One from a clock that runs fast is used up as well, or whoever overheard it could wait for its time.
  const bool is_fresh = used_.emplace(*time, credential).second;
  return is_fresh && *time <= now + lifetime_ms;
}

}  // namespace crowdsnake::server
