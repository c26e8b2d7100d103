#include "server/http/daily.hpp"

#include "shared/replay/daily_log.hpp"

namespace crowdsnake::server {
namespace {

Reply judge(std::string_view body) {
  const auto log = decode_daily_log(body);
  const auto* error = std::get_if<Error>(&log);
  if (error == nullptr) return fresh_reply(200, "application/json", encode(score_of(std::get<DailyLog>(log))));
  const unsigned status = error->code == refusal::too_large.code ? refusal::too_large.http_status : 400;
  return reply_for({0, status, error->code, error->message});
}

}  // namespace

void DailyCheck::check(std::string body, std::function<void(Reply)> respond) {
  if (waiting_.size() >= most_waiting) return respond(reply_for(refusal::daily_busy));
  if (!thread_) thread_.emplace(worker_);
  waiting_.push_back(std::move(respond));
  worker_.post([this, body = std::move(body)] {
    loop_.post([this, reply = judge(body)] {
      const auto oldest = std::move(waiting_.front());
      waiting_.pop_front();
      oldest(reply);
    });
  });
}

}  // namespace crowdsnake::server
