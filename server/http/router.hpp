#pragma once

#include "server/daily.hpp"
#include "server/http/exchange.hpp"
#include "server/room/rooms.hpp"

namespace crowdsnake::server {

// Decides what each request gets.
class Router {
 public:
  using Respond = std::function<void(Answer)>;

  Router(Rooms& rooms, std::vector<std::string> trusted_proxies);

  // Calls `respond` once, now or later. The request must last until then.
  void route(const Request& request, const Respond& respond);

 private:
  std::string address_of(const Request& request) const;
  bool may_be_guess(const Request& request, const std::string& address) const;
  Answer answer(const Request& request, const std::string& address);
  Answer refuse(const Request& request, const Refusal& refusal);
  OpenSession open_socket(const Target& target, const std::string& address);
  Answer play(const Request& request, Room& room, const std::string& address);
  Answer invite(const Request& request, const Room& room);
  Answer metrics(const Request& request, const std::string& address);

  Rooms& rooms_;
  Services& services_;
  std::vector<std::string> trusted_proxies_;
  DailyCheck daily_;
  Invite last_invite_;
};

}  // namespace crowdsnake::server
