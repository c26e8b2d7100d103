#include "display/server_connection.hpp"

#include "shared/program/log.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::display {
namespace {

constexpr std::size_t most_waiting_commands = 1024;

std::string explain(const Disconnect& disconnect) {
  if (disconnect.close_code == refusal::replaced.close_code) return "another display has taken over the room";
  if (disconnect.reason == refusal::room_taken.close_reason())
    return "another host has this room open; try --another-room";
  if (disconnect.reason == refusal::revoked.close_reason()) return "the host link has been revoked; ask for a new one";
  if (disconnect.reason == refusal::needs_code.close_reason()) return "a host link needs --new-room";
  if (disconnect.close_code == refusal::bad_key.close_code)
    return "the host key is wrong; set CROWDSNAKE_KEY to the server's";
  return disconnect.reason;
}

Client::Options as_display(Client::Options options) {
  options.path = "ws/display";
  options.carries_key = true;
  options.probe = 2s;
  return options;
}

}  // namespace

ServerConnection::ServerConnection(EventLoop& loop, Client::Options server, Hello hello)
    : loop_(loop),
      room_(server.room),
      hello_(std::move(hello)),
      client_(loop, as_display(std::move(server)),
              {.opened = [this] { client_.send(pack(hello_)); },
               .received = [this](std::string_view text) { on_message(text); },
               .closed = [this](const Disconnect& disconnect) { on_closed(disconnect); }}) {}

ServerConnection::News ServerConnection::take_news() {
  const std::scoped_lock lock{mutex_};
  if (failure_) throw std::runtime_error(*failure_);
  return {news_.connection, news_.tally, std::exchange(news_.room, std::nullopt), std::exchange(news_.commands, {}),
          std::exchange(news_.honours, std::nullopt)};
}

void ServerConnection::await_room() {
  std::unique_lock lock{mutex_};
  if (!changed_.wait_for(lock, 10s, [this] { return failure_ || news_.room || impatient_; })) {
    throw std::runtime_error(fmt::format("Cannot host at {}: no Crowdsnake server answers there.", room_.text()));
  }
  if (failure_) throw std::runtime_error(*failure_);
}

void ServerConnection::stop_waiting() {
  const std::scoped_lock lock{mutex_};
  impatient_ = true;
  changed_.notify_one();
}

void ServerConnection::send(Packet packet) {
  loop_.post([this, packet = std::move(packet)] {
    // Only this thread writes it. Before the answer to `hello`, a large world would count as too large.
    if (news_.connection != 0) client_.send(packet);
  });
}

void ServerConnection::finish(std::function<void()> done) {
  finished_ = std::move(done);
  client_.finish();
}

void ServerConnection::on_message(std::string_view text) {
  Message message = decode(text);
  const std::scoped_lock lock{mutex_};
  if (const auto* tally = std::get_if<Tally>(&message)) news_.tally = *tally;
  if (auto* command = std::get_if<Command>(&message);
      command != nullptr && news_.commands.size() < most_waiting_commands) {
    news_.commands.push_back(std::move(*command));
  }
  if (auto* honours = std::get_if<Honours>(&message)) news_.honours = std::move(*honours);
  if (auto* room = std::get_if<RoomInfo>(&message)) {
    if (news_.connection == 0) {
      ++connections_;
      news_.connection = connections_;
      if (connections_ > 1) log::info("The server is back");
    }
    hello_.remote_key = room->remote_key;
    news_.room = std::move(*room);
    changed_.notify_one();
  }
}

void ServerConnection::on_closed(const Disconnect& disconnect) {
  if (finished_) return finished_();
  const std::scoped_lock lock{mutex_};
  if (connections_ == 0 || disconnect.final) {
    failure_ = fmt::format("Cannot host at {}: {}", room_.text(), explain(disconnect));
    changed_.notify_one();
  } else if (news_.connection != 0) {
    log::info("Lost the server ({}); reconnecting", disconnect.reason);
  }
  news_.connection = 0;
  news_.tally = {};
}

}  // namespace crowdsnake::display
