#include "server/http/worker.hpp"

namespace crowdsnake::server {

void Worker::run(std::function<Reply()> make, std::function<void(Reply)> respond) {
  if (waiting_.size() >= most_waiting_) return respond(reply_for(busy_));
  if (!thread_) thread_.emplace(worker_);
  waiting_.push_back(std::move(respond));
  worker_.post([this, make = std::move(make)] {
    loop_.post([this, reply = make()]() mutable {
      const auto oldest = std::move(waiting_.front());
      waiting_.pop_front();
      oldest(std::move(reply));
    });
  });
}

}  // namespace crowdsnake::server
