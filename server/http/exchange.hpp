#pragma once

#include <functional>

#include "server/http/target.hpp"
#include "server/transport/socket.hpp"

namespace crowdsnake::server {

// All that the server reads of an HTTP request.
struct Request {
  enum class Method { get, post, other };  // HEAD counts as GET

  Method method = Method::other;
  Target target{};
  bool upgrade = false;
  std::string peer{};
  std::string forwarded_for{};
  std::string authority{};
  std::string bearer{};  // the key in its Authorization
  std::string if_none_match{};
  std::string accept_language{};
  std::size_t browser = 0;  // a hash of its User-Agent
  std::uint64_t connection = 0;
  bool accepts_html = false;
  bool accepts_gzip = false;
  std::string body{};
};

struct Reply {
  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers{};
  std::string body{};
};

// Takes a socket whose handshake is done. It returns null after it has refused it.
using OpenSession = std::function<std::unique_ptr<Session>(Socket&)>;

using Answer = std::variant<Reply, OpenSession>;

inline Reply fresh_reply(unsigned status, std::string type, std::string body) {
  return {status, {{"Content-Type", std::move(type)}, {"Cache-Control", "no-store"}}, std::move(body)};
}

inline Reply json_reply(std::string body) { return fresh_reply(200, "application/json", std::move(body)); }

// The same messages as a WebSocket would get.
inline Reply reply_with(std::initializer_list<Packet> packets) {
  std::string body = "[";
  for (const Packet& packet : packets) {
    if (packet) body.append(body.size() > 1 ? "," : "").append(*packet.text);
  }
  return json_reply(std::move(body) + "]");
}

inline Reply reply_for(const Refusal& refusal) {
  return fresh_reply(refusal.http_status, "application/json", "[" + encode(refusal.error()) + "]");
}

}  // namespace crowdsnake::server
