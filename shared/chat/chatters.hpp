#pragma once

#include <unordered_map>

#include "shared/chat/chat_vote.hpp"
#include "shared/chat/irc_message.hpp"
#include "shared/net/client.hpp"

namespace crowdsnake {

// Makes each chatter one player of a room, from their first vote or pick until they have long been silent.
class Chatters {
 public:
  static constexpr Duration idle_limit = 2min;
  static constexpr Duration memory = 30min;

  // Is told which nick a player's name stands for, and an empty nick once it stands for none.
  using Named = std::function<void(const std::string& player, const std::string& nick)>;

  // Each chatter who plays takes one of `free_sockets`, which may be shared with others on the same loop.
  Chatters(EventLoop& loop, RoomUrl room, int& free_sockets, Named named = {});
  Chatters(const Chatters&) = delete;
  Chatters& operator=(const Chatters&) = delete;
  ~Chatters() { free_sockets_ += players_; }

  // Takes any line of the chat.
  void hear(const IrcMessage& line);

 private:
  struct Chatter {
    std::optional<Client> client;
    std::string nick;
    std::string player;  // their name in the room
    std::string token;
    ChatVote last_vote;
    std::optional<Time> tapped;
    Time heard;
    std::optional<int> wish;  // for a team, until the server has been told
    std::optional<int> asked;
    bool welcomed = false;
  };

  void connect(Chatter& chatter);
  void receive(Chatter& chatter, std::string_view text);
  void welcome(Chatter& chatter, const Welcome& welcome);
  void rename(Chatter& chatter, std::string player) const;
  static void send_tap(Chatter& chatter);
  void send_wish(Chatter& chatter) const;
  void sweep();

  EventLoop& loop_;
  RoomUrl room_;
  int& free_sockets_;
  Named named_;
  int players_ = 0;
  int logged_players_ = 0;
  int teams_ = 0;  // that the room has, or will have in its next round with teams
  std::unordered_map<std::string, Chatter> chatters_;
  Timer sweep_timer_;
};

}  // namespace crowdsnake
