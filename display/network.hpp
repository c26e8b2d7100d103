#pragma once

#include <atomic>

#include "bots/swarm.hpp"
#include "display/host_key.hpp"
#include "display/saved_game.hpp"
#include "display/server_connection.hpp"
#include "server/app/server.hpp"
#include "shared/net/loop_thread.hpp"

namespace crowdsnake::display {

// All of a live game that has sockets: the server, unless the game connects to one, the connection to it, the bots and
// the chat. Once it is made, the room is open.
class Network {
 public:
  explicit Network(const Options& options);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  ServerConnection& connection() { return connection_; }
  SavedGame& saved_game() { return saved_game_; }
  const std::atomic<bool>& interrupted() const { return interrupted_; }

  // None without --chat.
  const std::optional<ChatBridge>& chat() const { return chat_; }

  // Replaces the simulated crowd, and returns its size, which stays as it was where so many do not fit.
  int set_bots(int count);

 private:
  const Options& options_;
  std::atomic<bool> interrupted_ = false;
  server::StateFolder state_;

  EventLoop loop_;
  std::unique_ptr<server::Server> server_;
  HostKey host_key_;
  SavedGame saved_game_;
  ServerConnection connection_;
  Timer give_up_;
  std::optional<LoopThread> thread_;

  // Bots stand in for people outside, so their work stays off the server's thread.
  EventLoop bots_loop_;
  std::optional<bots::Swarm> swarm_;
  std::optional<LoopThread> bots_thread_;
  int bots_ = 0;

  std::optional<ChatThread> chat_thread_;
  std::optional<ChatBridge> chat_;
};

}  // namespace crowdsnake::display
