#pragma once

#include "server/cluster/note.hpp"

namespace crowdsnake::server::cluster {

// Carries notes to other servers, in order. It may drop some: all that matters is absolute, and is sent again.
class Bus {
 public:
  static constexpr std::uint64_t everyone = 0;

  // Fills in the sender.
  virtual void send(Note note, std::uint64_t to) = 0;

 protected:
  ~Bus() = default;
};

// The bus, for the notes of one room.
class RoomBus {
 public:
  RoomBus(Bus& bus, std::string room) : bus_(bus), room_(std::move(room)) {}

  void send(Note::Body body, std::uint64_t to = Bus::everyone) const { bus_.send({room_, std::move(body)}, to); }

 private:
  Bus& bus_;
  std::string room_;
};

}  // namespace crowdsnake::server::cluster
