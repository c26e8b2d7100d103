#include "shared/net/http_post.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "shared/net/client_stream.hpp"

namespace crowdsnake {
namespace http = boost::beast::http;
using boost::system::error_code;

std::string http_post(const RoomUrl& server, const std::string& path, std::string body, const std::string& bearer) {
  http::request<http::string_body> request{http::verb::post, server.root + path, 11, std::move(body)};
  request.set(http::field::host, server.authority());
  request.set(http::field::content_type, "application/json");
  if (!bearer.empty()) request.set(http::field::authorization, "Bearer " + bearer);
  request.prepare_payload();

  boost::asio::io_context context;
  ClientStream stream{context};
  boost::beast::flat_buffer buffer;
  http::response<http::string_body> reply;
  std::string failure = "the server does not answer";
  stream.dial({server.hostname, server.port, server.secure}, [&](const std::optional<DialFailure>& refused) {
    if (refused) {
      failure = refused->reason;
      return;
    }
    http::async_write(stream, request, [&](error_code /*error*/, std::size_t /*size*/) {
      http::async_read(stream, buffer, reply,
                       [&](error_code error, std::size_t /*size*/) { failure = error ? error.message() : ""; });
    });
  });
  context.run_for(std::chrono::seconds{10});
  if (!failure.empty()) throw std::runtime_error("Cannot reach " + server.text() + ": " + failure);
  return std::move(reply.body());
}

}  // namespace crowdsnake
