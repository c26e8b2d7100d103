#include "server/network/join_urls.hpp"

namespace crowdsnake::server {

JoinUrls::JoinUrls(const Options& options, std::uint16_t port, Networks& networks)
    : public_url_(options.public_url), port_(port), networks_(networks) {
  if (options.bind != "0.0.0.0" && options.bind != "::") bound_ = options.bind;
}

std::optional<std::string> JoinUrls::public_url(const std::string& room) const {
  if (!public_url_) return std::nullopt;
  RoomUrl url = *public_url_;
  url.code = room;
  return url.text();
}

std::vector<std::string> JoinUrls::local_urls(const std::string& room, Time now) {
  const std::vector<std::string> addresses = bound_ ? std::vector{*bound_} : rank_addresses(networks_.interfaces(now));
  std::vector<std::string> urls;
  urls.reserve(addresses.size());
  for (const std::string& hostname : addresses)
    urls.push_back(RoomUrl{.hostname = hostname, .port = port_, .code = room}.text());
  return urls;
}

std::string JoinUrls::best_url(Time now) {
  const std::vector<std::string> local = local_urls("", now);
  return public_url("").value_or(local.empty() ? own_url().text() : local.front());
}

}  // namespace crowdsnake::server
