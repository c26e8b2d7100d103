#include "shared/net/client.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "shared/base/text.hpp"
#include "shared/net/backoff.hpp"
#include "shared/net/client_stream.hpp"
#include "shared/protocol/refusal.hpp"

namespace crowdsnake {
namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using boost::system::error_code;

// Beast finds these two by the stream's type.
void beast_close_socket(ClientStream& stream) { stream.close(); }

template <class Handler>
void async_teardown(beast::role_type /*role*/, ClientStream& stream, Handler&& handler) {
  stream.close();
  asio::post(stream.get_executor(), [done = std::forward<Handler>(handler)]() mutable { done(error_code{}); });
}

namespace {

constexpr Duration connect_limit = 5s;
constexpr Duration silence_limit = 25s;
constexpr Duration quick_retry = 2s;
constexpr Duration slow_retry = 5s;

bool means_stop(const Disconnect& disconnect) {
  const std::uint16_t code = disconnect.close_code;
  return code == refusal::replaced.close_code || code == refusal::bad_key.close_code ||
         (code == refusal::removed.close_code && disconnect.reason.starts_with(refusal::removed.code));
}

}  // namespace

// One connection, from dialling to its end. Pending handlers keep it alive after its client has let go.
class Client::Attempt : public std::enable_shared_from_this<Attempt> {
 public:
  explicit Attempt(Client& client) : client_(&client), stream_(client.loop_.context()) {}

  void start() {
    const Options& options = client_->options_;
    watchdog_.emplace(client_->loop_, [this] { check_connection(); });
    watchdog_->after(connect_limit);
    const Destination destination{options.room.hostname, options.room.port, options.room.secure, options.carries_key};
    stream_.next_layer().dial(destination, [self = shared_from_this()](const std::optional<DialFailure>& failure) {
      if (failure) return self->end({.reason = failure->reason, .final = failure->final});
      if (self->client_ != nullptr) self->upgrade();
    });
  }

  void send(Packet packet) {
    if (!open_) return;
    if (!outbox_.push(std::move(packet))) return stream_.next_layer().close();
    write_next();
  }

  void ping(std::function<void(Duration)> report) {
    if (!open_ || pinged_) return;
    pinged_ = Clock::now();
    report_ = std::move(report);
    stream_.async_ping({}, [self = shared_from_this()](error_code) {});
  }

  void finish() {
    if (!open_) return end({});
    finishing_ = true;
    write_next();
  }

  void abandon() {
    client_ = nullptr;
    open_ = false;
    watchdog_.reset();
    stream_.next_layer().close();
  }

 private:
  void upgrade() {
    const Options& options = client_->options_;
    const auto reply = std::make_shared<websocket::response_type>();
    stream_.auto_fragment(false);
    stream_.read_message_max(max_display_message);
    stream_.async_handshake(
        *reply, options.room.authority(), options.room.path() + options.path,
        [self = shared_from_this(), reply](error_code error) {
          if (error == websocket::error::upgrade_declined) {
            const std::string status = std::to_string(reply->result_int());
            return self->end({.reason = "no Crowdsnake server answers there (HTTP " + status + ")"});
          }
          if (error) return self->end({.reason = error.message()});
          if (self->client_ != nullptr) self->open();
        });
  }

  void open() {
    if (const auto& object = client_->options_.object_to_peer) {
      if (auto reason = object(stream_.next_layer().peer_address())) return end({.reason = std::move(*reason)});
    }
    open_ = true;
    heard_ = Clock::now();
    stream_.control_callback([this](websocket::frame_type type, beast::string_view /*payload*/) {
      heard_ = Clock::now();
      if (type != websocket::frame_type::pong || !pinged_ || client_ == nullptr) return;
      if (report_) report_(heard_ - *pinged_);
      pinged_.reset();
    });
    check_connection();
    read();
    client_->handlers_.opened();
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t size) {
      const websocket::close_reason& goodbye = self->stream_.reason();
      if (error && goodbye.code != 0)
        return self->end({goodbye.code, printable({goodbye.reason.data(), goodbye.reason.size()})});
      if (error) return self->end({.reason = "the connection was lost"});
      if (self->client_ == nullptr) return;
      self->served_ = true;
      self->heard_ = Clock::now();
      self->client_->handlers_.received({static_cast<const char*>(self->buffer_.data().data()), size});
      self->buffer_.clear();
      self->read();
    });
  }

  void write_next() {
    if (writing_ || !open_) return;
    writing_ = outbox_.pop();
    if (writing_) {
      stream_.async_write(asio::buffer(*writing_.text), [self = shared_from_this()](error_code error, std::size_t) {
        self->writing_ = {};
        if (!error) self->write_next();
      });
    } else if (finishing_) {
      open_ = false;
      stream_.async_close(websocket::close_code::going_away,
                          [self = shared_from_this()](error_code) { self->end({}); });
    }
  }

  void check_connection() {
    const std::optional<Duration> probe = client_->options_.probe;
    const Duration limit = probe ? 3 * *probe : silence_limit;
    const Time now = Clock::now();
    if (!open_ || now - heard_ >= limit) return end({.reason = "the server does not answer"});
    if (probe) ping({});
    watchdog_->at(probe ? now + *probe : heard_ + limit);
  }

  void end(Disconnect disconnect) {
    const auto keep = shared_from_this();
    Client* client = client_;
    abandon();
    if (client != nullptr) client->end_attempt(std::move(disconnect), served_);
  }

  Client* client_;
  websocket::stream<ClientStream, false> stream_;
  beast::flat_buffer buffer_;
  Outbox outbox_;
  Packet writing_;
  std::optional<Timer> watchdog_;
  Time heard_;
  std::optional<Time> pinged_;
  std::function<void(Duration)> report_;
  bool open_ = false;
  bool served_ = false;
  bool finishing_ = false;
};

Client::Client(EventLoop& loop, Options options, Handlers handlers)
    : loop_(loop), options_(std::move(options)), handlers_(std::move(handlers)), retry_(loop, [this] { connect(); }) {
  connect();
}

Client::~Client() {
  if (attempt_) attempt_->abandon();
}

void Client::send(Packet packet) {
  if (attempt_) attempt_->send(std::move(packet));
}

void Client::measure_round_trip(std::function<void(Duration)> report) {
  if (attempt_) attempt_->ping(std::move(report));
}

void Client::finish() {
  finished_ = true;
  retry_.cancel();
  if (!attempt_) return handlers_.closed({.final = true});
  attempt_->finish();
}

void Client::connect() {
  attempt_ = std::make_shared<Attempt>(*this);
  attempt_->start();
}

void Client::end_attempt(Disconnect disconnect, bool was_served) {
  attempt_.reset();
  failures_ = was_served ? 0 : failures_ + 1;
  disconnect.final = disconnect.final || finished_ || means_stop(disconnect);
  // A server that has said no will not change its mind within moments.
  const Duration wait = disconnect.is_refusal() ? with_jitter(slow_retry) : backoff(failures_, quick_retry);
  if (!disconnect.final) retry_.after(wait);
  handlers_.closed(disconnect);
}

}  // namespace crowdsnake
