#include "server/room/sessions.hpp"
#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {
namespace {

Feed::Board board_for(bool watches) { return watches ? Feed::Board::crowd : Feed::Board::none; }

class PlayerSession final : public Session {
 public:
  PlayerSession(Socket& socket, std::shared_ptr<Room> room, const Player& player, const Target& target)
      : room_(std::move(room)),
        seat_(player.seat),
        socket_(socket),
        id_(player.ticket.id),
        keeps_place_(target.keep),
        subscription_(room_->feed(), socket, board_for(target.watch)) {}

  ~PlayerSession() override { room_->players().disconnect(id_, socket_, keeps_place_, Clock::now()); }

  void receive(std::string_view text, Time now) override {
    if (const auto buttons = parse_vote(text)) return room_->players().vote(seat_, *buttons, now);
    const Message message = decode(text);
    if (std::holds_alternative<Ping>(message)) return send_pong(socket_);
    if (const auto* watch = std::get_if<Watch>(&message)) {
      socket_.admit({.watches = watch->on});
      return subscription_.set_board(board_for(watch->on));
    }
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
  bool keeps_place_;
  Feed::Subscription subscription_;
};

class WatcherSession final : public Session {
 public:
  WatcherSession(Socket& socket, std::shared_ptr<Room> room, Feed::Board board)
      : room_(std::move(room)), socket_(socket), subscription_(room_->feed(), socket, board) {}

  ~WatcherSession() override { room_->watchers().detach(socket_, Clock::now()); }

  void receive(std::string_view text, Time /*now*/) override {
    if (std::holds_alternative<Ping>(decode(text))) send_pong(socket_);
  }

  void catch_up() override { subscription_.send_board(Clock::now()); }

 private:
  std::shared_ptr<Room> room_;
  Socket& socket_;
  Feed::Subscription subscription_;
};

}  // namespace

std::unique_ptr<Session> open_player(Socket& socket, std::shared_ptr<Room> room, const Target& target,
                                     const Origin& origin) {
  Player* player = room->players().connect(socket, target.token, origin, Clock::now());
  if (player == nullptr) return nullptr;
  socket.admit({.watches = target.watch});
  if (target.watch) room->publish_tally();
  // The session sends the status.
  socket.expect_two();
  room->players().welcome(*player);
  return std::make_unique<PlayerSession>(socket, std::move(room), *player, target);
}

std::unique_ptr<Session> open_watcher(Socket& socket, std::shared_ptr<Room> room, const Target& target,
                                      const Origin& origin) {
  const Time now = Clock::now();
  const Watchers::Claim claim = room->claim_of(origin.address, target.screen, now);
  const bool removed = room->door().is_removed(origin.address);
  const bool is_screen = (!removed || Watchers::survives_removal(claim)) &&
                         room->watchers().attach_screen(socket, origin.address, claim, target.screen, now);
  if (!is_screen) {
    if (const Refusal* refusal = removed ? &refusal::removed : room->watchers().attach(socket, origin)) {
      socket.refuse(*refusal);
      return nullptr;
    }
  }
  socket.admit({.watches = true, .shared_limit = is_screen ? nullptr : &room->watchers().limit_at(origin.address)});
  return std::make_unique<WatcherSession>(socket, std::move(room),
                                          is_screen ? Feed::Board::screen : Feed::Board::crowd);
}

}  // namespace crowdsnake::server
