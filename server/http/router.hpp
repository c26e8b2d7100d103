#pragma once

#include "server/http/pages.hpp"
#include "server/http/polling.hpp"
#include "server/http/worker.hpp"
#include "server/room/rooms.hpp"

namespace crowdsnake::server {

// Decides what each request gets.
class Router {
 public:
  using Respond = std::function<void(Answer)>;

  Router(EventLoop& loop, Services& services, Rooms& rooms);

  // Calls `respond` once, now or later. The request must last until then.
  void route(const Request& request, const Respond& respond);

 private:
  std::optional<Answer> answer_mistake(const Request& request);
  Origin origin_of(const Request& request) const;
  bool may_be_guess(const Request& request, const std::string& address) const;
  void answer(const Request& request, const Origin& origin, const Respond& respond);
  Answer answer_at_once(const Request& request, const Origin& origin);
  Answer settle(const Request& request, const std::string& address, Polled polled);
  Answer answer_in_room(const Request& request, const Origin& origin, const std::shared_ptr<Room>& room);
  Answer refuse(const Request& request, const Refusal& refusal);
  OpenSession open_socket(const Target& target, const Origin& origin);
  const Refusal* judge_remote(const Request& request, const std::string& address);
  Polled console(const Request& request, const std::string& address);
  Polled results(const Request& request, const std::string& address);
  void replay(const Request& request, const std::string& address, const Respond& respond);
  Answer invite(const Request& request, const Room& room);
  Polled metrics(const Request& request) const;
  Reply health() const;

  Rooms& rooms_;
  Services& services_;
  Pages pages_;
  Worker daily_runs_;
  Worker replays_;
  Invite last_invite_;
};

}  // namespace crowdsnake::server
