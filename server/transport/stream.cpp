#include "server/transport/stream.hpp"

#include <array>
#include <boost/asio/post.hpp>

namespace crowdsnake::server {
namespace asio = boost::asio;
using boost::system::error_code;

void Stream::tear_down(Completion done) {
  if (owner_ != nullptr) owner_->end_session();
  socket_.shut_down_sending();
  discard_rest(std::move(done));
}

void Stream::write(const WriteBuffers& buffers, Completion done) {
  error_code error;
  const std::size_t size = socket_.try_write(buffers, more_follows_, error);
  more_follows_ = false;
  if (error == asio::error::would_block) return socket_.write_when_ready(buffers, std::move(done));
  if (!error && written_ != nullptr) {
    *written_ = {std::move(done), size};
    written_ = nullptr;
    return;
  }
  asio::post(get_executor(), [done = std::move(done), error, size]() mutable { done(error, size); });
}

void Stream::discard_rest(Completion done) {
  thread_local std::array<char, 4096> discarded;
  socket_.read(asio::buffer(discarded), [this, done = std::move(done)](error_code error, std::size_t /*size*/) mutable {
    if (error) return done({}, 0);
    discard_rest(std::move(done));
  });
}

}  // namespace crowdsnake::server
