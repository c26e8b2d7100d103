#include "server/transport/websocket.hpp"

#include <boost/beast/websocket/stream.hpp>

#include "server/access/rate_limit.hpp"
#include "server/transport/liveness.hpp"
#include "server/transport/lone_bytes.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using boost::system::error_code;

// Beast finds these two by the stream's type.
void beast_close_socket(Stream& stream) { stream.close(); }

template <class Handler>
void async_teardown(beast::role_type /*role*/, Stream& stream, Handler&& handler) {
  stream.tear_down(
      [done = std::forward<Handler>(handler)](error_code error, std::size_t /*size*/) mutable { done(error); });
}

namespace {

constexpr Duration hello_limit = 5s;
constexpr Duration goodbye_limit = 2s;

class WebSocket final : public Connection,
                        public Socket,
                        public Shortcut,
                        public Stream::Owner,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Connections& connections, Stream&& stream, std::size_t peer)
      : Connection(connections, peer),
        stream_(connections.sockets(), std::move(stream), *this),
        liveness_(Clock::now()) {}

  void accept(const HttpRequest& upgrade, OpenSession open_session, bool speaks_first) {
    deadline_ = Clock::now() + hello_limit;
    stream_.auto_fragment(false);
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type type, beast::string_view payload) {
      on_control(type, {payload.data(), payload.size()});
    });
    if (speaks_first) stream_.next_layer().expect_more();
    stream_.async_accept(upgrade,
                         [self = shared_from_this(), open_session = std::move(open_session)](error_code error) {
                           if (error || self->state_ != State::accepting) return self->drop();
                           self->open(open_session);
                         });
  }

  void send(Packet packet) override {
    if (state_ != State::open) return;
    if (writing_) {
      const bool fits = outbox_.push(std::move(packet));
      if (!fits) end_session();
      return;
    }
    Stream& stream = stream_.next_layer();
    if (const Time now = Clock::now(); !pinging_ && liveness_.may_ping_early(now)) {
      stream.expect_more();
      stream.write_at_once([&] { ping(now); });
    }
    stream.write_at_once([&] { write(std::move(packet)); });
  }

  void expect_two() override {
    if (state_ == State::open && !writing_) stream_.next_layer().expect_more();
  }

  void refuse(const Refusal& refusal) override {
    if (state_ != State::open) return;
    if (refusal.code != refusal::stopping.code) all().metrics().note(refusal);
    end_session();
    const websocket::close_reason reason{static_cast<websocket::close_code>(refusal.close_code),
                                         refusal.close_reason()};
    stream_.async_close(reason, [self = shared_from_this()](error_code) { self->drop(); });
  }

  void admit(Terms terms) override {
    if (state_ != State::open) return;
    terms_ = terms;
    deadline_ = Time::max();
    liveness_.watch(terms.watches);
    become_member(terms.watches);
  }

  bool is_lagging(Time now) const override { return liveness_.is_lagging(now); }

  void check(Time now) override {
    if (now >= deadline_ && state_ == State::open) return refuse(refusal::no_hello);
    if (now >= deadline_ || liveness_.is_dead(now)) return drop();
    if (state_ == State::open && !pinging_ && liveness_.is_ping_due(now)) ping(now);
  }

  void stop() override {
    if (state_ == State::accepting) return drop();
    refuse(refusal::stopping);
  }

  void drop() override {
    state_ = State::ending;
    session_.reset();
    unlist();
    stream_.next_layer().close();
  }

 private:
  enum class State : std::uint8_t { accepting, open, ending };

  void open(const OpenSession& open_session) {
    state_ = State::open;
    session_ = open_session(*this);
    if (state_ != State::open) return;
    stream_.next_layer().set_shortcut(*this, bytes_of(*this), session_.get());
    read(shared_from_this());
  }

  // The session ends from the loop, since it may be the caller.
  void end_session() override {
    if (state_ != State::open) return;
    state_ = State::ending;
    deadline_ = Clock::now() + goodbye_limit;
    become_guest(Guest::answered);
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->session_.reset(); });
  }

  // A vote fits inside the string itself, so a player's buffer is never allocated.
  void read(std::shared_ptr<WebSocket> self) {
    if (received_ == buffer_.size()) {
      buffer_.resize(std::max(buffer_.capacity(), std::min(4 * received_, terms_.max_message + 1)));
    }
    stream_.async_read_some(asio::buffer(buffer_) + received_,
                            [self = std::move(self)](error_code error, std::size_t size) mutable {
                              WebSocket& socket = *self;
                              if (error) return socket.drop();
                              socket.on_data(size);
                              if (socket.state_ == State::open) socket.read(std::move(self));
                            });
  }

  void on_data(std::size_t size) {
    if (state_ != State::open) return;
    received_ += size;
    if (received_ > terms_.max_message) return refuse(refusal::too_large);
    if (!stream_.is_message_done()) return;
    const std::string_view message{buffer_.data(), received_};
    received_ = 0;
    on_message(message);
  }

  void warm_up() const override {
    if (state_ == State::open) session_->warm_up();
  }

  bool take(std::string_view bytes) override {
    const std::optional<char> byte = lone_bytes_.find_in(bytes);
    if (!byte || state_ != State::open) return false;
    on_message({&*byte, 1});
    return true;
  }

  void on_message(std::string_view message) {
    const Time now = Clock::now();
    if (!allow_message(now)) return;
    liveness_.hear(now);
    session_->receive(message, now);
  }

  void on_control(websocket::frame_type type, std::string_view payload) {
    if (state_ != State::open) return;
    const Time now = Clock::now();
    if (type == websocket::frame_type::close) return end_session();
    const bool was_asked_for = type == websocket::frame_type::pong && liveness_.awaits_pong();
    if (terms_.rate_limited && !(limit_.allow(now) && (was_asked_for || is_within_shared_limit(now)))) {
      // Beast is in the middle of a read, and takes no other call from here.
      asio::post(stream_.get_executor(), [self = shared_from_this()] { self->refuse(refusal::too_fast); });
    }
    if (type != websocket::frame_type::pong) return;
    const bool lagged = liveness_.is_lagging(now);
    liveness_.pong(payload, now);
    if (!lagged) return;
    asio::post(stream_.get_executor(), [self = shared_from_this()] {
      if (self->state_ == State::open) self->session_->catch_up();
    });
  }

  bool allow_message(Time now) {
    if (!terms_.rate_limited) return true;
    all().loop().note_small_message();
    if (limit_.allow(now) && is_within_shared_limit(now)) return true;
    refuse(refusal::too_fast);
    return false;
  }

  bool is_within_shared_limit(Time now) const {
    return terms_.shared_limit == nullptr || terms_.shared_limit->allow(now);
  }

  void ping(Time now) {
    pinging_ = true;
    stream_.async_ping(liveness_.ping(now).c_str(),
                       [self = shared_from_this()](error_code) { self->pinging_ = false; });
  }

  void write(Packet packet) {
    writing_ = std::move(packet);
    if (!writing_) return;
    stream_.binary(writing_.kind == Packet::Kind::board);
    stream_.async_write(asio::buffer(*writing_.text), [self = shared_from_this()](error_code error, std::size_t) {
      if (error) return self->end_session();
      self->write(self->state_ == State::open ? self->outbox_.pop() : Packet{});
    });
  }

  websocket::stream<Stream, false> stream_;
  std::unique_ptr<Session> session_;
  std::string buffer_;
  std::size_t received_ = 0;
  Terms terms_{.max_message = max_hello_message};
  MessageLimit limit_;
  State state_ = State::accepting;
  bool pinging_ = false;
  LoneBytes lone_bytes_;
  Time deadline_;
  Liveness liveness_;
  Packet writing_;
  Outbox outbox_;
};

}  // namespace

void serve_websocket(Connections& all, Stream&& stream, std::size_t peer, const HttpRequest& upgrade,
                     OpenSession open_session, bool speaks_first) {
  std::make_shared<WebSocket>(all, std::move(stream), peer)->accept(upgrade, std::move(open_session), speaks_first);
}

}  // namespace crowdsnake::server
