#include "server/transport/lone_bytes.hpp"

#include <cstdint>

namespace crowdsnake::server {
namespace {

// A client's short frame, by RFC 6455: a byte with its kind, one with its size, four of a mask, and the payload.
constexpr std::uint8_t top_bit = 0x80;  // of the kind: the message ends here; of the size: there is a mask
constexpr std::uint8_t whole_text = top_bit | 1;
constexpr std::uint8_t whole_binary = top_bit | 2;
constexpr std::size_t mask_at = 2;
constexpr std::size_t head_size = 6;
constexpr std::size_t longest_payload = 125;

std::uint8_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<std::uint8_t>(bytes[index]); }

// None unless the bytes begin with all of a short frame that ends its message.
std::optional<std::size_t> size_of_first_frame(std::string_view bytes) {
  if (bytes.size() < head_size || byte_at(bytes, 0) < top_bit || byte_at(bytes, 1) < top_bit) return std::nullopt;
  const std::size_t payload = byte_at(bytes, 1) - top_bit;
  if (payload > longest_payload || head_size + payload > bytes.size()) return std::nullopt;
  return head_size + payload;
}

bool are_whole_frames(std::string_view bytes) {
  while (const std::optional<std::size_t> size = size_of_first_frame(bytes)) bytes.remove_prefix(*size);
  return bytes.empty();
}

}  // namespace

std::optional<char> LoneBytes::find_in(std::string_view read) {
  is_between_messages_ = is_between_messages_ && are_whole_frames(read);
  if (!is_between_messages_ || read.size() != head_size + 1) return std::nullopt;
  if (byte_at(read, 0) != whole_text && byte_at(read, 0) != whole_binary) return std::nullopt;
  const auto byte = static_cast<std::uint8_t>(byte_at(read, head_size) ^ byte_at(read, mask_at));
  // Whether any other byte is text is for Beast to judge.
  return byte < top_bit ? std::optional{static_cast<char>(byte)} : std::nullopt;
}

}  // namespace crowdsnake::server
