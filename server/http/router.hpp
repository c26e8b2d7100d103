#pragma once

#include "server/http/daily.hpp"
#include "server/http/exchange.hpp"
#include "server/room/rooms.hpp"

namespace crowdsnake::server {

// Decides what each request gets.
class Router {
 public:
  using Respond = std::function<void(Answer)>;

  Router(EventLoop& loop, Services& services, Rooms& rooms) : rooms_(rooms), services_(services), daily_(loop) {}

  // Calls `respond` once, now or later. The request must last until then.
  void route(const Request& request, const Respond& respond);

 private:
  std::optional<Answer> answer_mistake(const Request& request);
  Origin origin_of(const Request& request) const;
  bool may_be_guess(const Request& request, const std::string& address) const;
  Answer answer(const Request& request, const Origin& origin);
  Answer answer_in_room(const Request& request, const Origin& origin, const std::shared_ptr<Room>& room);
  Answer refuse(const Request& request, const Refusal& refusal);
  Reply refuse_key(const Request& request, const std::string& address, const Refusal& refusal);
  OpenSession open_socket(const Target& target, const Origin& origin);
  Answer remote(const Request& request, const std::string& address);
  Answer invite(const Request& request, const Room& room);
  Answer metrics(const Request& request, const std::string& address);
  Reply health() const;

  Rooms& rooms_;
  Services& services_;
  DailyCheck daily_;
  Invite last_invite_;
};

}  // namespace crowdsnake::server
