#include "server/http/daily.hpp"

#include "shared/replay/daily_log.hpp"

namespace crowdsnake::server {

Reply check_daily_run(std::string_view body) {
  const auto log = decode_daily_log(body);
  if (log) return json_reply(encode(score_of(*log)));
  const Error& error = log.error();
  const unsigned status = error.code == refusal::too_large.code ? refusal::too_large.http_status : 400;
  return reply_for({0, status, error.code, error.message});
}

}  // namespace crowdsnake::server
