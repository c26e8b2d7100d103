#include "server/room/sessions.hpp"
#include "shared/protocol/vote.hpp"

namespace crowdsnake::server {
namespace {

Feed::Board board_for(Watch wish) {
  if (!wish.on) return Feed::Board::none;
  return wish.compact ? Feed::Board::compact : Feed::Board::crowd;
}

class PlayerSession final : public Session, private Feed::StatusSender {
 public:
  PlayerSession(Socket& socket, Metrics& metrics, std::shared_ptr<Room> room, Room::Seat seat, const Target& target)
      : room_(std::move(room)),
        seat_(seat),
        socket_(socket),
        metrics_(metrics),
        keeps_place_(target.keep),
        subscription_(room_->subscribe(socket, board_for({target.watch, target.compact}), this)) {}

  ~PlayerSession() override { room_->detach_player(seat_, socket_, keeps_place_); }

  void receive(std::string_view text, Time now) override {
    if (const auto buttons = parse_vote(text)) return room_->vote(seat_, *buttons, now);
    const Message message = decode(text);
    if (std::holds_alternative<Ping>(message)) return send_pong(socket_);
    if (const auto* watch = std::get_if<Watch>(&message)) {
      socket_.admit({.watches = board_for(*watch) == Feed::Board::crowd});
      return subscription_.set_board(board_for(*watch));
    }
    if (const auto* pick = std::get_if<TeamPick>(&message)) {
      if (const Refusal* refusal = room_->pick_team(seat_, pick->team)) socket_.send(pack(refusal->error()));
      return;
    }
    static const Packet complaint = pack(refusal::bad_vote.error());
    metrics_.note(refusal::bad_vote);
    socket_.send(complaint);
  }

  void warm_up() const override { room_->warm_up(seat_); }
  void catch_up() override { subscription_.catch_up(); }

 private:
  void send_status(const Packet& status) override { room_->send_status(seat_, socket_, status, report_edition_); }
  int team() const override { return room_->team_of(seat_); }

  std::shared_ptr<Room> room_;
  Room::Seat seat_;
  Socket& socket_;
  Metrics& metrics_;
  bool keeps_place_;
  std::uint32_t report_edition_ = 0;
  Feed::Subscription subscription_;
};

class WatcherSession final : public Session {
 public:
  WatcherSession(Socket& socket, std::shared_ptr<Room> room, Feed::Board board)
      : room_(std::move(room)), socket_(socket), subscription_(room_->subscribe(socket, board)) {}

  ~WatcherSession() override { room_->detach_watcher(socket_); }

  void receive(std::string_view text, Time /*now*/) override {
    if (std::holds_alternative<Ping>(decode(text))) send_pong(socket_);
  }

  void catch_up() override { subscription_.catch_up(); }

 private:
  std::shared_ptr<Room> room_;
  Socket& socket_;
  Feed::Subscription subscription_;
};

}  // namespace

std::unique_ptr<Session> open_player(Socket& socket, Metrics& metrics, std::shared_ptr<Room> room, const Target& target,
                                     const Origin& origin) {
  // Frames are too small to clog a line, so a compact board needs no more pings than any pad.
  const bool gets_worlds = target.watch && !target.compact;
  const std::optional<Room::Seat> seat =
      room->attach_player(socket, target.token, origin, gets_worlds, target.team, target.alone);
  if (!seat) return nullptr;
  return std::make_unique<PlayerSession>(socket, metrics, std::move(room), *seat, target);
}

std::unique_ptr<Session> open_watcher(Socket& socket, std::shared_ptr<Room> room, const Target& target,
                                      const Origin& origin) {
  const std::optional<Feed::Board> board = room->attach_watcher(socket, origin, target.screen);
  if (!board) return nullptr;
  return std::make_unique<WatcherSession>(socket, std::move(room), *board);
}

}  // namespace crowdsnake::server
