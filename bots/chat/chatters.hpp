#pragma once

#include <unordered_map>

#include "bots/chat/chat_vote.hpp"
#include "shared/net/client.hpp"

namespace crowdsnake::bots {

// Makes each chatter one player of a room, from their first vote until they have long been silent.
class Chatters {
 public:
  static constexpr Duration idle_limit = 2min;
  static constexpr Duration memory = 30min;

  // `failed` is called where the room cannot be reached at the first try.
  Chatters(EventLoop& loop, RoomUrl room, int most_players, std::function<void(const std::string&)> failed);

  // Takes any line of the chat.
  void hear(const std::string& name, std::string_view text);

 private:
  struct Chatter {
    std::optional<Client> client;
    std::string token;
    ChatVote last_vote;
    Time tapped;
    bool welcomed = false;
  };

  void connect(Chatter& chatter);
  static void send_tap(Chatter& chatter);
  void sweep();

  EventLoop& loop_;
  RoomUrl room_;
  int most_players_;
  int players_ = 0;
  int logged_players_ = 0;
  std::unordered_map<std::string, Chatter> chatters_;
  std::optional<Client> scout_;
  bool room_reached_ = false;
  Timer sweep_timer_;
};

}  // namespace crowdsnake::bots
