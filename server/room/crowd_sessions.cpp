#include "server/room/sessions.hpp"
#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {
namespace {

class PlayerSession final : public Session {
 public:
  PlayerSession(Socket& socket, std::shared_ptr<Room> room, const Player& player, bool watches)
      : room_(std::move(room)),
        seat_(player.seat),
        socket_(socket),
        id_(player.ticket.id),
        subscription_(room_->feed(), socket, watches) {}

  ~PlayerSession() override { room_->players().disconnect(id_, socket_, Clock::now()); }

  void receive(std::string_view text, Time now) override {
    if (const auto buttons = parse_vote(text)) return room_->players().vote(seat_, *buttons, now);
    static const Packet complaint = pack(refusal::bad_vote.error());
    room_->services().metrics.note(refusal::bad_vote);
    socket_.send(complaint);
  }

  void catch_up() override { subscription_.send_board(Clock::now()); }

 private:
  std::shared_ptr<Room> room_;
  BallotBox::Seat seat_;  // may be another's once the socket is refused, but then nothing more is received
  Socket& socket_;
  std::uint64_t id_;
  Feed::Subscription subscription_;
};

class WatcherSession final : public Session {
 public:
  WatcherSession(Socket& socket, std::shared_ptr<Room> room, Capacity::Place place)
      : room_(std::move(room)), socket_(socket), place_(std::move(place)), subscription_(room_->feed(), socket, true) {
    room_->attach_watcher(socket);
  }

  ~WatcherSession() override { room_->detach_watcher(socket_); }

  void receive(std::string_view /*text*/, Time /*now*/) override {}
  void catch_up() override { subscription_.send_board(Clock::now()); }

 private:
  std::shared_ptr<Room> room_;
  Socket& socket_;
  Capacity::Place place_;
  Feed::Subscription subscription_;
};

}  // namespace

std::unique_ptr<Session> open_player(Socket& socket, std::shared_ptr<Room> room, std::string_view token,
                                     const std::string& address, bool watches) {
  Player* player = room->players().connect(socket, token, address, Clock::now());
  if (player == nullptr) return nullptr;
  socket.admit({.watches = watches});
  if (watches) room->publish_tally();
  // The session sends the status.
  socket.expect_two();
  room->players().welcome(*player);
  return std::make_unique<PlayerSession>(socket, std::move(room), *player, watches);
}

std::unique_ptr<Session> open_watcher(Socket& socket, std::shared_ptr<Room> room, const std::string& address) {
  Capacity& capacity = room->services().capacity;
  if (const Refusal* refusal = capacity.refusal_for(address)) {
    socket.refuse(*refusal);
    return nullptr;
  }
  socket.admit({.watches = true});
  return std::make_unique<WatcherSession>(socket, std::move(room), capacity.take(address));
}

}  // namespace crowdsnake::server
