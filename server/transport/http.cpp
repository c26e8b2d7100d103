#include "server/transport/http.hpp"

#include <fmt/chrono.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/http/router.hpp"
#include "server/transport/websocket.hpp"
#include "shared/base/text.hpp"
#include "shared/program/wall_clock.hpp"
#include "shared/replay/daily_log.hpp"

namespace crowdsnake::server {
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;
namespace {

constexpr std::size_t max_head = std::size_t{32} * 1024;
constexpr Duration step_limit = 10s;  // for a head, a body or a reply
constexpr Duration idle_limit = 75s;
constexpr Duration last_read_limit = 2s;

Request::Method method_of(http::verb verb) {
  if (verb == http::verb::get || verb == http::verb::head) return Request::Method::get;
  return verb == http::verb::post ? Request::Method::post : Request::Method::other;
}

// A page takes the server's time from this.
const std::string& http_date() {
  thread_local std::time_t second = 0;
  thread_local std::string text;
  if (const std::time_t now = unix_seconds(); now != second) {
    second = now;
    text = fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(now));
  }
  return text;
}

std::size_t body_limit_for(Target::Kind kind) {
  if (kind == Target::Kind::daily) return max_daily_message;
  const bool has_command = kind == Target::Kind::post_remote || kind == Target::Kind::post_stage;
  return has_command ? max_hello_message : max_player_message;
}

bool accepts_gzip(const HttpRequest& message) {
  for (const auto& [coding, parameters] : http::ext_list{message[http::field::accept_encoding]}) {
    if (!beast::iequals(coding, "gzip")) continue;
    return parameters.begin() == parameters.end() ||
           parameters.begin()->second.find_first_not_of("0.") != std::string::npos;
  }
  return false;
}

std::string bearer_in(std::string_view authorization) {
  if (lower_case(take_until(' ', authorization)) != "bearer") return {};
  return std::string{trimmed(authorization)};
}

Request read_head(const HttpRequest& message, const std::string& peer, std::uint64_t connection) {
  Request request{.method = method_of(message.method()),
                  .target = parse_target(message.target(), message.method() == http::verb::post),
                  .upgrade = beast::websocket::is_upgrade(message),
                  .peer = peer,
                  .authority = message[http::field::host],
                  .bearer = bearer_in(message[http::field::authorization]),
                  .if_none_match = message[http::field::if_none_match],
                  .accept_language = message[http::field::accept_language],
                  .browser = std::hash<std::string_view>{}(message[http::field::user_agent]),
                  .connection = connection,
                  .accepts_html = message[http::field::accept].contains("text/html"),
                  .accepts_gzip = accepts_gzip(message)};
  if (!request.target.authority.empty()) request.authority = request.target.authority;
  // The last line is the nearest proxy's. The others may be the client's own.
  for (auto [line, end] = message.equal_range("X-Forwarded-For"); line != end; ++line)
    request.forwarded_for = line->value();
  return request;
}

class HttpConnection final : public Connection, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Connections& connections, Router& router, AcceptedSocket&& socket, std::string peer)
      : Connection(connections, std::hash<std::string>{}(peer)),
        router_(router),
        stream_(connections.sockets(), std::move(socket)),
        address_(std::move(peer)),
        number_(connections.next_number()) {}

  void read_request() {
    allow(step_limit);
    exchange_ = std::make_unique<Exchange>();
    exchange_->parser.header_limit(max_head);
    exchange_->parser.body_limit(max_daily_message);
    http::async_read_header(stream_, buffer_, exchange_->parser, then(&HttpConnection::on_head));
  }

  void check(Time now) override {
    if (now >= deadline_) drop();
  }

  void stop() override { drop(); }

  void drop() override {
    unlist();
    stream_.close();
  }

 private:
  // Made for each request, so that an idle connection is small.
  struct Exchange {
    http::request_parser<http::string_body> parser;
    Request request;
    std::optional<http::response<http::string_body>> go_on;
    http::response<http::string_body> response;
  };

  using Step = void (HttpConnection::*)(error_code, std::size_t);

  struct Handler {
    std::shared_ptr<HttpConnection> self;
    Step step;

    void operator()(error_code error, std::size_t size = 0) const {
      if (self->is_listed()) ((*self).*step)(error, size);
    }
  };

  Handler then(Step step) { return {shared_from_this(), step}; }

  void allow(Duration time, Guest kind = Guest::waiting) {
    deadline_ = Clock::now() + time;
    become_guest(kind);
  }

  void on_head(error_code error, std::size_t size) {
    if (error == http::error::header_limit || error == http::error::buffer_overflow || (!error && size > max_head)) {
      return refuse(refusal::head_too_large);
    }
    if (error) return on_body(error, 0);
    exchange_->request = read_head(exchange_->parser.get(), address_, number_);
    if (exchange_->parser.is_done()) return on_body({}, 0);
    const std::size_t limit = body_limit_for(exchange_->request.target.kind);
    if (exchange_->parser.content_length().value_or(0) > limit) return refuse(refusal::too_large);
    exchange_->parser.body_limit(limit);
    allow(step_limit);
    const HttpRequest& head = exchange_->parser.get();
    if (head.version() < 11 || !beast::iequals(head[http::field::expect], "100-continue")) return read_body({}, 0);
    exchange_->go_on.emplace(http::status::continue_, 11);
    http::async_write(stream_, *exchange_->go_on, then(&HttpConnection::read_body));
  }

  void read_body(error_code error, std::size_t /*size*/) {
    if (error) return drop();
    http::async_read(stream_, buffer_, exchange_->parser, then(&HttpConnection::on_body));
  }

  void on_body(error_code error, std::size_t /*size*/) {
    if (error == http::error::body_limit || error == http::error::buffer_overflow) return refuse(refusal::too_large);
    if (error == http::error::end_of_stream || error == http::error::partial_message) return drop();
    if (error && error.category() != make_error_code(http::error::bad_method).category()) return drop();
    if (error) return refuse(refusal::bad_request);

    allow(step_limit);
    if (exchange_->request.target.kind == Target::Kind::post_play) all().loop().note_small_message();
    exchange_->request.body = std::move(exchange_->parser.get().body());
    router_.route(exchange_->request, [self = shared_from_this()](Answer answer) {
      if (self->is_listed()) self->respond(std::move(answer));
    });
  }

  void respond(Answer answer) {
    if (auto* reply = std::get_if<Reply>(&answer)) return write(std::move(*reply), exchange_->parser.keep_alive());
    const Target::Kind kind = exchange_->request.target.kind;
    const bool speaks_first = kind == Target::Kind::player_socket || kind == Target::Kind::watcher_socket;
    serve_websocket(all(), std::move(stream_), peer(), exchange_->parser.get(),
                    std::get<OpenSession>(std::move(answer)), speaks_first);
    unlist();
  }

  void refuse(const Refusal& refusal) {
    all().metrics().note(refusal);
    write(reply_for(refusal), false);
  }

  void write(Reply reply, bool keep_alive) {
    const HttpRequest& request = exchange_->parser.get();
    auto& response = exchange_->response;
    response.version(request.version() == 10 ? 10 : 11);
    response.result(reply.status);
    response.keep_alive(keep_alive);
    response.set(http::field::date, http_date());
    for (const auto& [name, value] : reply.headers) response.insert(name, value);
    if (response.result() != http::status::not_modified) response.content_length(reply.body.size());
    if (request.method() != http::verb::head) response.body() = std::move(reply.body);
    http::async_write(stream_, response, then(&HttpConnection::on_written));
  }

  void on_written(error_code error, std::size_t /*size*/) {
    if (error) return drop();
    const bool keep_alive = exchange_->response.keep_alive();
    exchange_.reset();
    if (!keep_alive) {
      allow(last_read_limit, Guest::answered);
      return stream_.tear_down([self = shared_from_this()](error_code, std::size_t) { self->drop(); });
    }
    skip_empty_lines();
    if (buffer_.size() > 0) return read_request();
    allow(idle_limit, Guest::answered);
    buffer_.shrink_to_fit();
    stream_.async_read_some(buffer_.prepare(512), then(&HttpConnection::on_next_request));
  }

  void on_next_request(error_code error, std::size_t size) {
    if (error) return drop();
    buffer_.commit(size);
    skip_empty_lines();
    read_request();
  }

  // Some clients end a body with a line break that its length leaves out.
  void skip_empty_lines() {
    const std::string_view unread{static_cast<const char*>(buffer_.data().data()), buffer_.size()};
    buffer_.consume(std::min(unread.find_first_not_of("\r\n"), unread.size()));
  }

  Router& router_;
  Stream stream_;
  std::string address_;
  std::uint64_t number_;
  beast::flat_buffer buffer_{max_head + 1024};
  std::unique_ptr<Exchange> exchange_;
  Time deadline_;
};

}  // namespace

void serve_http(Connections& all, Router& router, AcceptedSocket&& socket, std::string peer) {
  std::make_shared<HttpConnection>(all, router, std::move(socket), std::move(peer))->read_request();
}

}  // namespace crowdsnake::server
