#pragma once

#include <map>

#include "shared/chat/irc_message.hpp"
#include "shared/game/world.hpp"
#include "shared/net/loop_thread.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake {

// How many of this process's open files go to chatters, where it also has their server.
int chat_sockets_beside_server();

// The thread on which a program's bridges run. All of them read from one IRC server, and share its sockets.
class ChatThread {
 public:
  static constexpr int most_bridges = 100;

  ChatThread(IrcServer server, int sockets);
  ChatThread(const ChatThread&) = delete;
  ChatThread& operator=(const ChatThread&) = delete;
  ~ChatThread();

  bool is_full() const { return open_ >= most_bridges; }

 private:
  friend class ChatBridge;
  class Work;

  int open_ = 0;
  std::uint64_t last_id_ = 0;

  // These belong to the thread.
  IrcServer server_;
  int free_sockets_;
  EventLoop loop_;
  std::map<std::uint64_t, std::unique_ptr<Work>> works_;
  LoopThread thread_;
};

// Makes a channel's viewers the players of a room, for as long as it lives. Their nicks stay here, beside the match:
// the room knows only its own names for them.
class ChatBridge {
 public:
  // `channel` is as `parse_channel` gives it.
  ChatBridge(ChatThread& thread, RoomUrl room, std::string channel);
  ChatBridge(const ChatBridge&) = delete;
  ChatBridge& operator=(const ChatBridge&) = delete;
  ~ChatBridge();

  Chat chat() const;
  Honours with_chat_names(Honours honours) const;

  struct News;

 private:
  ChatThread& thread_;
  std::uint64_t id_;
  std::string channel_;
  std::shared_ptr<News> news_;
};

}  // namespace crowdsnake
