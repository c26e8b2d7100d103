#include "shared/net/client_stream.hpp"

#include <vector>

#include <boost/asio/connect.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>

#include "shared/net/address.hpp"
#include "shared/platform/certificates.hpp"

namespace crowdsnake {
namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
namespace {

asio::ssl::context& tls_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made{asio::ssl::context::tls_client};
    trust_system_certificates(made.native_handle());
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): its members are Asio's
struct ClientStream::Tls {
  asio::ssl::stream<Socket&> stream;
};

struct ClientStream::Dial : std::enable_shared_from_this<Dial> {
  Dial(ClientStream& owner, Destination to, std::function<void(std::optional<DialFailure>)> handler)
      : stream(owner), destination(std::move(to)), done(std::move(handler)), resolver(owner.get_executor()) {}

  void resolve() {
    error_code not_numeric;
    const auto address = asio::ip::make_address(destination.hostname, not_numeric);
    if (!not_numeric) {
      asio::post(stream.get_executor(),
                 [self = shared_from_this(), address] { self->connect({{address, self->destination.port}}); });
      return;
    }
    resolver.async_resolve(destination.hostname, std::to_string(destination.port), tcp::resolver::numeric_service,
                           [self = shared_from_this()](error_code error, const tcp::resolver::results_type& results) {
                             if (error) return self->done(DialFailure{"the host name was not found"});
                             self->connect({results.begin(), results.end()});
                           });
  }

  void connect(std::vector<tcp::endpoint> endpoints) {
    if (stream.closed_) return done(DialFailure{"cancelled"});
    if (destination.carries_key && !destination.secure) {
      std::erase_if(endpoints, [](const auto& at) { return scope_of(at.address().to_string()) == Scope::internet; });
      if (endpoints.empty()) {
        return done(DialFailure{"the host key never goes unencrypted to a public address; use https://", true});
      }
    }
    asio::async_connect(stream.socket_, endpoints, [self = shared_from_this()](error_code error, const tcp::endpoint&) {
      if (error) return self->done(DialFailure{error.message()});
      self->stream.socket_.set_option(tcp::no_delay{true}, error);
      if (!self->destination.secure) return self->done(std::nullopt);
      self->shake_hands();
    });
  }

  void shake_hands() {
    stream.tls_ = std::make_unique<Tls>(Tls{{stream.socket_, tls_context()}});
    SSL* ssl = stream.tls_->stream.native_handle();
    const char* hostname = destination.hostname.c_str();
    const bool numeric = canonical_address(destination.hostname).has_value();
    const bool named = numeric ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), hostname) == 1
                               : X509_VERIFY_PARAM_set1_host(SSL_get0_param(ssl), hostname, 0) == 1 &&
                                     SSL_set_tlsext_host_name(ssl, hostname) == 1;
    if (!named) return done(DialFailure{"TLS cannot check this host name", true});

    stream.tls_->stream.async_handshake(
        asio::ssl::stream_base::client, [self = shared_from_this(), ssl](error_code error) {
          if (!error) return self->done(std::nullopt);
          const auto verdict = SSL_get_verify_result(ssl);
          self->done(DialFailure{verdict == X509_V_OK ? "TLS failed (" + error.message() + "); does it speak https?"
                                                      : std::string{"its certificate is not trusted: "} +
                                                            X509_verify_cert_error_string(verdict)});
        });
  }

  ClientStream& stream;
  Destination destination;
  std::function<void(std::optional<DialFailure>)> done;
  tcp::resolver resolver;
};

ClientStream::ClientStream(asio::io_context& context) : socket_(context) {}

ClientStream::~ClientStream() = default;

std::string ClientStream::peer_address() const {
  error_code error;
  const tcp::endpoint peer = socket_.remote_endpoint(error);
  return error ? "" : canonical_address(peer.address().to_string()).value_or("");
}

void ClientStream::dial(const Destination& destination, std::function<void(std::optional<DialFailure>)> done) {
  std::make_shared<Dial>(*this, destination, std::move(done))->resolve();
}

void ClientStream::close() {
  closed_ = true;
  error_code ignored;
  socket_.close(ignored);
}

void ClientStream::read_some(const Pieces<asio::mutable_buffer>& pieces, Completion done) {
  if (tls_) return tls_->stream.async_read_some(pieces, std::move(done));
  socket_.async_read_some(pieces, std::move(done));
}

void ClientStream::write_some(const Pieces<asio::const_buffer>& pieces, Completion done) {
  if (tls_) return tls_->stream.async_write_some(pieces, std::move(done));
  socket_.async_write_some(pieces, std::move(done));
}

}  // namespace crowdsnake
