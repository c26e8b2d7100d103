#pragma once

#include "server/access/rate_limit.hpp"
#include "shared/base/time.hpp"
#include "shared/protocol/outbox.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake::server {

// A WebSocket, as rooms see it. None of these calls back before it returns.
class Socket {
 public:
  struct Terms {
    std::size_t max_message = max_player_message;
    bool rate_limited = true;
    bool watches = false;                   // is pinged every second, so that a stall shows
    WatchersLimit* shared_limit = nullptr;  // beside its own; it lasts until the socket is refused or its session ends
  };

  virtual void send(Packet packet) = 0;

  // Two `send`s follow at once. They then travel together, which halves their cost.
  virtual void expect_two() = 0;

  // Closes the socket. Its session hears nothing more, and ends soon.
  virtual void refuse(const Refusal& refusal) = 0;

  // A socket that is not admitted within five seconds is refused.
  virtual void admit(Terms terms) = 0;

  // Whether a ping has gone unanswered for over a second.
  virtual bool is_lagging(Time now) const = 0;

 protected:
  ~Socket() = default;
};

// What a socket is for. The socket owns it, and destroys it when the peer leaves.
class Session {
 public:
  virtual ~Session() = default;

  virtual void receive(std::string_view text, Time now) = 0;
  // Starts to load what `receive` will need into the cache.
  virtual void warm_up() const {}

  // The socket was lagging, and no longer is.
  virtual void catch_up() {}
};

}  // namespace crowdsnake::server
