#include "server/transport/epoll/tcp_socket.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/post.hpp>
#include <utility>

#include "server/schedule/prefetch.hpp"

namespace crowdsnake::server {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

error_code system_error(int number) { return {number, boost::system::system_category()}; }

// A short message is joined to its frame's head here sooner than the kernel takes in a list of the two.
ssize_t send_buffers(int descriptor, const WriteBuffers& buffers, int flags) {
  if (std::array<char, 2048> joined; asio::buffer_size(buffers) <= joined.size()) {
    return send(descriptor, joined.data(), asio::buffer_copy(asio::buffer(joined), buffers), flags);
  }
  std::array<iovec, WriteBuffers::static_capacity> vectors;
  std::ranges::transform(buffers, vectors.begin(), [](asio::const_buffer buffer) {
    return iovec{const_cast<void*>(buffer.data()), buffer.size()};
  });
  msghdr message{};
  message.msg_iov = vectors.data();
  message.msg_iovlen = buffers.size();
  return sendmsg(descriptor, &message, flags);
}

}  // namespace

TcpSocket::TcpSocket(SocketSet& set, AcceptedSocket&& accepted)
    : descriptor_(accepted.release()), readable_(true), executor_(set.get_executor()) {
  if (!set.add(descriptor_, *this)) close();
}

TcpSocket::TcpSocket(SocketSet& set, TcpSocket&& upgraded)
    : descriptor_(std::exchange(upgraded.descriptor_, -1)), has_priority_(true), executor_(set.get_executor()) {
  if (!set.hand_over(descriptor_, *this)) close();
}

TcpSocket::~TcpSocket() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void TcpSocket::read(asio::mutable_buffer buffer, Completion done) {
  read_buffer_ = buffer;
  if (readable_) return queue_read(std::move(done));
  read_done_ = std::move(done);
}

std::size_t TcpSocket::try_write(const WriteBuffers& buffers, bool more_follows, error_code& error) const {
  const ssize_t size = send_buffers(descriptor_, buffers, MSG_DONTWAIT | MSG_NOSIGNAL | (more_follows ? MSG_MORE : 0));
  error = size < 0 ? system_error(errno) : error_code{};
  return std::max<ssize_t>(size, 0);
}

void TcpSocket::write_when_ready(const WriteBuffers& buffers, Completion done) {
  blocked_ = std::make_unique<BlockedWrite>(BlockedWrite{buffers, std::move(done)});
}

void TcpSocket::shut_down_sending() const { shutdown(descriptor_, SHUT_WR); }

void TcpSocket::close() {
  if (descriptor_ < 0) return;
  ::close(descriptor_);
  descriptor_ = -1;
  // From now on every read fails at once.
  readable_ = true;
  hung_up_ = true;
  if (read_done_) finish_later(std::move(read_done_), asio::error::operation_aborted, 0);
  if (blocked_) finish_later(std::move(blocked_->done), asio::error::operation_aborted, 0);
  blocked_.reset();
}

void TcpSocket::prefetch_reader() const {
  // Enough for the frame of a vote.
  constexpr std::size_t usual_read = 8;
  constexpr std::size_t start_of_session = 40;
  prefetch({static_cast<const std::byte*>(read_buffer_.data()), std::min(read_buffer_.size(), usual_read)});
  prefetch(reader_bytes_);
  if (session_ != nullptr) prefetch({static_cast<const std::byte*>(session_), start_of_session});
}

void TcpSocket::warm_up_shortcut() const {
  if (shortcut_ != nullptr && read_done_) shortcut_->warm_up();
}

void TcpSocket::on_ready(Readiness readiness) {
  hung_up_ = hung_up_ || readiness.hung_up;
  if (blocked_ && readiness.writable) retry_write();
  if (!readiness.readable && !hung_up_) return;
  readable_ = true;
  if (!read_done_) return;
  if (has_priority_) return receive();
  queue_read(std::move(read_done_));
}

void TcpSocket::deliver() {
  const auto result = std::exchange(received_, std::nullopt);
  if (!result || !read_done_) return;
  const auto* bytes = static_cast<const char*>(read_buffer_.data());
  if (*result > 0 && shortcut_ != nullptr && shortcut_->take({bytes, static_cast<std::size_t>(*result)})) {
    if (readable_ && read_done_) queue_read(std::move(read_done_));
    return;
  }
  Completion done = std::move(read_done_);
  if (*result > 0) return done({}, *result);
  done(*result == 0 ? error_code{asio::error::eof} : system_error(-*result), 0);
}

void TcpSocket::queue_read(Completion done) {
  asio::post(executor_, [this, done = std::move(done)]() mutable {
    read_done_ = std::move(done);
    receive();
    deliver();
  });
}

void TcpSocket::receive() {
  const ssize_t size = recv(descriptor_, read_buffer_.data(), read_buffer_.size(), MSG_DONTWAIT);
  if (size < 0 && errno == EAGAIN) {
    readable_ = false;
    return;
  }
  received_ = size < 0 ? -errno : static_cast<int>(size);
  hung_up_ = hung_up_ || size <= 0;
  // The end of the stream brings no event of its own when it came along with the last data.
  readable_ = hung_up_ || std::cmp_equal(size, read_buffer_.size());
}

void TcpSocket::retry_write() {
  error_code error;
  const std::size_t size = try_write(blocked_->buffers, false, error);
  if (error == asio::error::would_block) return;
  finish_later(std::move(blocked_->done), error, size);
  blocked_.reset();
}

void TcpSocket::finish_later(Completion done, error_code error, std::size_t size) {
  asio::post(executor_, [done = std::move(done), error, size]() mutable { done(error, size); });
}

}  // namespace crowdsnake::server
