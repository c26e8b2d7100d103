#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// A message ready for the wire. A broadcast is encoded once, and its text shared.
struct Packet {
  // An `error` may be dropped, and the `essential` never. Of each other kind only the newest matters. A `board` is
  // binary.
  enum class Kind : std::uint8_t { essential, error, status, room, tally, world, board };

  Kind kind = Kind::essential;
  std::shared_ptr<const std::string> text{};

  explicit operator bool() const { return text != nullptr; }
};

inline Packet make_packet(Packet::Kind kind, std::string text) {
  return {kind, std::make_shared<const std::string>(std::move(text))};
}

template <class Type>
Packet pack(const Type& message) {
  using Kind = Packet::Kind;
  constexpr Kind kind = std::is_same_v<Type, Error>      ? Kind::error
                        : std::is_same_v<Type, Status>   ? Kind::status
                        : std::is_same_v<Type, RoomInfo> ? Kind::room
                        : std::is_same_v<Type, Tally>    ? Kind::tally
                        : std::is_same_v<Type, World>    ? Kind::world
                                                         : Kind::essential;
  return make_packet(kind, encode(message));
}

const Packet& pack_vote(Buttons buttons);

// What waits for a socket to finish its current write. It is bounded, so a peer that stops reading costs no memory.
class Outbox {
 public:
  static constexpr std::size_t error_room = 320;
  static constexpr std::size_t capacity = 512;

  // False when an essential packet does not fit, which leaves no choice but to end the connection.
  [[nodiscard]] bool push(Packet packet);

  // An empty packet when none waits.
  Packet pop();

 private:
  std::vector<Packet> waiting_;
};

}  // namespace crowdsnake
