#include "server/access/keys.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>

#include <array>
#include <boost/endian/conversion.hpp>
#include <charconv>
#include <stdexcept>

#include "shared/tally/tally.hpp"

namespace crowdsnake::server {
namespace {

constexpr std::size_t signature_bytes = 16;

// A token is these fields in hexadecimal, perhaps a digit for the pick, perhaps when it was seen, and their signature.
constexpr std::size_t id_digits = 16;
constexpr std::size_t epoch_digits = 8;
constexpr std::size_t number_digits = 11;
constexpr std::size_t ticket_digits = id_digits + epoch_digits + 1 + number_digits + 1;
constexpr std::size_t seen_digits = 14;

const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::uint64_t take_hex(std::string_view& text, std::size_t digits) {
  std::uint64_t value = 0;
  const std::string_view field = text.substr(0, digits);
  std::from_chars(field.data(), field.data() + field.size(), value, 16);
  text.remove_prefix(digits);
  return value;
}

using Secret = std::array<unsigned char, 32>;

// Every player holds a signature, and could try keys against it at leisure. Stretching makes each try slow.
Secret stretched(std::string_view host_key) {
  constexpr int rounds = 50'000;
  constexpr std::string_view salt = "crowdsnake";
  Secret secret{};
  if (PKCS5_PBKDF2_HMAC(host_key.data(), static_cast<int>(host_key.size()), unsigned_bytes(salt), salt.size(), rounds,
                        EVP_sha256(), static_cast<int>(secret.size()), secret.data()) != 1) {
    throw std::runtime_error("OpenSSL cannot derive keys.");
  }
  return secret;
}

// OpenSSL takes longer to look an algorithm up and to take a key than to sign a token, so that is done once.
std::shared_ptr<EVP_MAC_CTX> make_signer(const Secret& secret) {
  const std::unique_ptr<EVP_MAC, decltype(&EVP_MAC_free)> hmac{EVP_MAC_fetch(nullptr, "HMAC", nullptr), EVP_MAC_free};
  std::shared_ptr<EVP_MAC_CTX> signer{hmac ? EVP_MAC_CTX_new(hmac.get()) : nullptr, EVP_MAC_CTX_free};
  std::string digest = "SHA256";
  const std::array parameters{OSSL_PARAM_construct_utf8_string("digest", digest.data(), 0), OSSL_PARAM_construct_end()};
  if (!signer || EVP_MAC_init(signer.get(), secret.data(), secret.size(), parameters.data()) != 1) {
    throw std::runtime_error("OpenSSL has no HMAC with SHA-256.");
  }
  return signer;
}

}  // namespace

Keys::Keys(std::string_view host_key)
    : signer_(make_signer(stretched(host_key))), host_key_signature_(sign("host", "", host_key)) {}

bool Keys::is_host_key(std::string_view key) const { return same_secret(sign("host", "", key), host_key_signature_); }

bool Keys::is_unguessable_host_key(std::string_view key) const {
  return key.size() >= unguessable_length && is_host_key(key);
}

// The signature, and then the edition unless it is the first.
std::string Keys::remote_key(std::string_view room, std::uint64_t edition) const {
  const std::string suffix = edition == 0 ? "" : fmt::format("{:x}", edition);
  return sign("remote", room, suffix) + suffix;
}

std::string Keys::screen_key(std::string_view room, std::uint64_t edition) const {
  return sign("screen", room, std::to_string(edition));
}

bool Keys::is_remote_key_of_any_edition(std::string_view key, std::string_view room) const {
  if (key.size() < 2 * signature_bytes) return false;
  std::string_view suffix = key.substr(2 * signature_bytes);
  return same_secret(key, remote_key(room, take_hex(suffix, suffix.size())));
}

std::string Keys::token_for(const Ticket& ticket, std::string_view room) const {
  std::string text = fmt::format("{:0{}x}{:0{}x}{:x}{:0{}x}{:x}", ticket.id, id_digits, ticket.epoch, epoch_digits,
                                 ticket.teams - 1, ticket.number, number_digits, ticket.team);
  if (ticket.pick) text += fmt::format("{:x}", *ticket.pick);
  if (ticket.seen != 0) text += fmt::format("{:0{}x}", ticket.seen, seen_digits);
  return text + sign("token", room, text);
}

std::optional<Ticket> Keys::read_token(std::string_view token, std::string_view room) const {
  constexpr std::size_t signature_digits = 2 * signature_bytes;
  if (token.size() < ticket_digits + signature_digits) return std::nullopt;
  const std::string_view signature = token.substr(token.size() - signature_digits);
  token.remove_suffix(signature_digits);
  if (!same_secret(signature, sign("token", room, token))) return std::nullopt;

  Ticket ticket;
  ticket.id = take_hex(token, id_digits);
  ticket.epoch = static_cast<std::uint32_t>(take_hex(token, epoch_digits));
  ticket.teams = std::min(static_cast<int>(take_hex(token, 1)) + 1, max_teams);
  ticket.number = static_cast<std::int64_t>(take_hex(token, number_digits));
  ticket.team = std::min(static_cast<int>(take_hex(token, 1)), ticket.teams - 1);
  if (token.size() % seen_digits != 0) ticket.pick = std::min(static_cast<int>(take_hex(token, 1)), max_teams - 1);
  if (!token.empty()) ticket.seen = take_hex(token, token.size());
  return ticket;
}

std::string Keys::sign(std::string_view purpose, std::string_view room, std::string_view text) const {
  const std::string message = fmt::format(FMT_COMPILE("{}/{}/{}"), purpose, room, text);
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  std::size_t size = 0;
  if (EVP_MAC_init(signer_.get(), nullptr, 0, nullptr) != 1 ||
      EVP_MAC_update(signer_.get(), unsigned_bytes(message), message.size()) != 1 ||
      EVP_MAC_final(signer_.get(), digest.data(), &size, digest.size()) != 1) {
    throw std::runtime_error("OpenSSL cannot sign.");
  }
  using boost::endian::load_big_u64;
  return fmt::format(FMT_COMPILE("{:016x}{:016x}"), load_big_u64(digest.data()),
                     load_big_u64(digest.data() + signature_bytes / 2));
}

std::string hmac_sha256(std::string_view key, std::string_view text) {
  std::array<unsigned char, 32> digest{};
  if (HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), unsigned_bytes(text), text.size(), digest.data(),
           nullptr) == nullptr) {
    throw std::runtime_error("OpenSSL cannot sign.");
  }
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

// OpenSSL takes as long for eight bytes as for a few hundred.
std::uint64_t random_bits() {
  thread_local std::array<std::uint64_t, 64> stock{};
  thread_local std::size_t left = 0;
  if (left == 0) {
    if (RAND_bytes(reinterpret_cast<unsigned char*>(stock.data()), sizeof stock) != 1) {
      throw std::runtime_error("OpenSSL has no random numbers.");
    }
    left = stock.size();
  }
  --left;
  return stock[left];
}

}  // namespace crowdsnake::server
