#include "server/transport/listener.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>

#include "server/transport/http.hpp"
#include "shared/net/address.hpp"
#include "shared/platform/ports.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
namespace {

// Then the loop's other work gets a turn.
constexpr int most_at_once = 32;

// The waiting connection stays in the queue, so trying again at once would spin.
constexpr Duration crowded_pause = 2ms;
constexpr Duration error_pause = 20ms;

bool is_taken(std::error_code error) { return error == std::errc::address_in_use; }

}  // namespace

struct Listener::State : std::enable_shared_from_this<State> {
  explicit State(EventLoop& loop) : acceptor(loop.context()), pause(loop, [this] { await(); }) {}

  std::error_code bind(const tcp::endpoint& endpoint) {
    error_code error;
    acceptor.close(error);
    acceptor.open(endpoint.protocol(), error);
    if (!error && endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only{false}, error);
    // Accepted sockets inherit this.
    if (!error) acceptor.set_option(tcp::no_delay{true}, error);
    // Otherwise Asio would pass over an aborted connection, and block until the next.
    if (!error) acceptor.set_option(tcp::acceptor::enable_connection_aborted{true}, error);
    if (!error) acceptor.non_blocking(true, error);
    if (error) return error;
    return bind_listener(acceptor.native_handle(), endpoint.data(), endpoint.size());
  }

  std::error_code listen(const tcp::endpoint& endpoint) {
    if (const std::error_code error = bind(endpoint)) return error;
    error_code error;
    acceptor.listen(longest_backlog(), error);
    return error;
  }

  // Windows and macOS grant all interfaces but the one that another program has. If that is loopback, the stage would
  // open on that program, with its key.
  bool is_partly_taken(std::uint16_t port) {
    return is_taken(bind({asio::ip::address_v4::loopback(), port})) || is_taken(bind({tcp::v4(), port}));
  }

  std::error_code listen(const std::optional<std::string>& address, std::uint16_t port) {
    const bool is_on_all = !address || asio::ip::make_address(*address).is_unspecified();
    if (is_on_all && is_partly_taken(port)) return std::make_error_code(std::errc::address_in_use);
    if (address) return listen({asio::ip::make_address(*address), port});
    const std::error_code error = listen({tcp::v6(), port});
    return error && !is_taken(error) ? listen({tcp::v4(), port}) : error;
  }

  void await() {
    arrivals.await([self = shared_from_this()] {
      if (self->acceptor.is_open()) self->accept();
    });
  }

  void accept() {
    for (int accepted = 0; accepted < most_at_once; ++accepted) {
      // Only the first try knows that someone waits, and is worth pushing a guest out for.
      const bool crowded = connections->size() >= most_connections;
      if (crowded && accepted > 0) break;
      if (crowded && connections->has_guests() && !connections->drop_a_guest(Clock::now()))
        return pause.after(crowded_pause);

      tcp::endpoint peer;
      error_code error;
      AcceptedSocket socket = arrivals.accept(peer, error);
      if (error) {
        if (error == asio::error::would_block || accepted > 0) break;
        if (error == asio::error::connection_aborted || error == asio::error::connection_reset) continue;
        if (error == asio::error::no_descriptors && connections->drop_a_guest(Clock::now())) continue;
        return pause.after(error_pause);
      }
      const std::string address = peer.address().to_string();
      serve_http(*connections, *router, std::move(socket), canonical_address(address).value_or(address));
    }
    await();
  }

  Acceptor acceptor;
  Arrivals arrivals{acceptor};
  Timer pause;
  Connections* connections = nullptr;
  Router* router = nullptr;
  std::size_t most_connections = 0;
};

Listener::Listener(EventLoop& loop, const Options& options) : state_(std::make_shared<State>(loop)) {
  constexpr int ports_to_try = 100;
  std::uint16_t port = options.port.value_or(default_port);
  std::error_code error = state_->listen(options.bind, port);
  while (!options.port && is_taken(error) && port < default_port + ports_to_try) {
    ++port;
    error = state_->listen(options.bind, port);
  }
  if (is_taken(error)) {
    throw std::runtime_error(fmt::format("Port {} is already in use. Choose another.", port));
  }
  if (error) {
    throw std::runtime_error(fmt::format("Cannot listen on {}, port {}: {}.", options.bind.value_or("all interfaces"),
                                         port, error.message()));
  }
  if (!options.port && port != default_port) log::info("Port {} is taken, so the game uses {}", default_port, port);
}

Listener::~Listener() { stop(); }

std::string Listener::address() const { return state_->acceptor.local_endpoint().address().to_string(); }

std::uint16_t Listener::port() const { return state_->acceptor.local_endpoint().port(); }

void Listener::start(Connections& connections, Router& router, std::size_t most_connections) {
  state_->connections = &connections;
  state_->router = &router;
  state_->most_connections = most_connections;
  state_->await();
}

void Listener::stop() {
  state_->pause.cancel();
  error_code ignored;
  state_->acceptor.close(ignored);
}

}  // namespace crowdsnake::server
