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
consteval Packet::Kind packet_kind_of() {
  if (std::is_same_v<Type, Error>) return Packet::Kind::error;
  if (std::is_same_v<Type, Status>) return Packet::Kind::status;
  if (std::is_same_v<Type, RoomInfo>) return Packet::Kind::room;
  if (std::is_same_v<Type, Tally>) return Packet::Kind::tally;
  if (std::is_same_v<Type, World>) return Packet::Kind::world;
  return Packet::Kind::essential;
}

template <class Type>
Packet pack(const Type& message) {
  return make_packet(packet_kind_of<Type>(), encode(message));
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
