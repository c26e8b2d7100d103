#include "server/http/pages.hpp"

#include <fmt/format.h>

#include <map>

namespace crowdsnake {
namespace embedded {
extern const std::string_view pad, pad_gzip, watch, watch_gzip, remote, remote_gzip, host, host_gzip, board, board_gzip;
}

namespace server {
namespace {

struct Page {
  std::string_view type;
  std::string_view plain;
  std::string_view gzipped;
  std::string tag = fmt::format("W/\"{:x}\"", std::hash<std::string_view>{}(plain));
};

const Page& page_for(Target::Kind kind) {
  constexpr std::string_view html = "text/html; charset=utf-8";
  static const std::map<Target::Kind, Page> pages{
      {Target::Kind::pad, {html, embedded::pad, embedded::pad_gzip}},
      {Target::Kind::watch_page, {html, embedded::watch, embedded::watch_gzip}},
      {Target::Kind::remote_page, {html, embedded::remote, embedded::remote_gzip}},
      {Target::Kind::host_page, {html, embedded::host, embedded::host_gzip}},
      {Target::Kind::board_script, {"text/javascript; charset=utf-8", embedded::board, embedded::board_gzip}},
  };
  return pages.at(kind);
}

}  // namespace

Reply serve_page(const Request& request) {
  const Page& page = page_for(request.target.kind);
  Reply reply{.headers = {{"ETag", page.tag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}}};
  if (request.if_none_match == page.tag) {
    reply.status = 304;
    return reply;
  }
  reply.headers.emplace_back("Content-Type", page.type);
  reply.headers.emplace_back("X-Content-Type-Options", "nosniff");
  // Another site could frame it, and lead the host to click.
  if (request.target.kind == Target::Kind::host_page) reply.headers.emplace_back("X-Frame-Options", "SAMEORIGIN");
  if (request.accepts_gzip) reply.headers.emplace_back("Content-Encoding", "gzip");
  reply.body = request.accepts_gzip ? page.gzipped : page.plain;
  return reply;
}

}  // namespace server
}  // namespace crowdsnake
