#include "server/network/join_urls.hpp"

namespace crowdsnake::server {

JoinUrls::JoinUrls(const Options& options, std::uint16_t port, ListInterfaces list_interfaces)
    : public_url_(options.public_url), port_(port), list_interfaces_(std::move(list_interfaces)) {
  if (options.bind != "0.0.0.0" && options.bind != "::") bound_ = options.bind;
}

std::optional<std::string> JoinUrls::public_url(const std::string& room) const {
  if (!public_url_) return std::nullopt;
  RoomUrl url = *public_url_;
  url.code = room;
  return url.text();
}

std::vector<std::string> JoinUrls::local_urls(const std::string& room, Time now) {
  if (now >= stale_) {
    addresses_ = bound_ ? std::vector{*bound_} : rank_addresses(list_interfaces_());
    stale_ = now + 2s;
  }
  std::vector<std::string> urls;
  urls.reserve(addresses_.size());
  for (const std::string& hostname : addresses_)
    urls.push_back(RoomUrl{.hostname = hostname, .port = port_, .code = room}.text());
  return urls;
}

}  // namespace crowdsnake::server
