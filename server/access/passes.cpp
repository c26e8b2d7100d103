#include "server/access/passes.hpp"

#include "server/state/state_folder.hpp"
#include "shared/base/text.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {
namespace {

constexpr std::size_t time_digits = 12;
constexpr std::size_t random_digits = 4;
constexpr std::size_t signed_length = 1 + time_digits + random_digits;
constexpr std::size_t pass_length = signed_length + 32;
// A pass tells its time in milliseconds.
constexpr Stamp time_unit = 1000;

}  // namespace

bool Passes::has_form(std::string_view text) { return text.size() == pass_length && text.front() == 'p'; }

bool Passes::is_signed(std::string_view pass) const {
  return has_form(pass) && same_secret(pass.substr(signed_length), keys_.pass_signature(pass.substr(0, signed_length)));
}

const Refusal* Passes::judge(std::string_view pass) {
  if (!is_signed(pass)) return &refusal::no_pass;
  const Stamp made = parse_number<Stamp>(pass.substr(1, time_digits), 16).value_or(0) * time_unit;
  return load() && made > record_.revoked_at ? nullptr : &refusal::revoked;
}

std::string Passes::issue(Stamp now, bool revoke) {
  const bool is_damaged = !load();
  // An earlier pass may be up to a unit younger than the last revocation, and the clock may have gone back.
  if (revoke || is_damaged) revoke_until(std::max(now, record_.revoked_at + time_unit));
  const Stamp time = std::max(now, record_.revoked_at + time_unit) / time_unit;
  const std::string text = fmt::format("p{:0{}x}{:0{}x}", time, time_digits, random_bits() & 0xffffU, random_digits);
  return text + keys_.pass_signature(text);
}

Stamp Passes::revoked_at() {
  load();
  return record_.revoked_at;
}

void Passes::hear_revocation(Stamp at) {
  if (at <= revoked_at()) return;
  try {
    revoke_until(at);
  } catch (const std::system_error& error) {
    log::warn("A restart may bring revoked host links back: cannot write {}: {}", file_.string(),
              error.code().message());
  }
}

bool Passes::load() {
  std::string fault;
  try {
    const std::optional<std::string> text = read_text(file_);
    if (!text) return true;
    const auto saved = decode_passes(*text);
    if (saved) {
      record_.revoked_at = std::max(record_.revoked_at, saved->revoked_at);
      return true;
    }
    fault = saved.error().reason;
  } catch (const std::system_error& error) {
    fault = error.code().message();
  }
  log::warn("No host link works until a new one is made, since {} cannot be read: {}", file_.string(), fault);
  return false;
}

void Passes::revoke_until(Stamp at) {
  record_.revoked_at = at;
  write_private_file(file_, encode(record_) + "\n", Existing::replace);
}

}  // namespace crowdsnake::server
