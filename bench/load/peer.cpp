#include "bench/load/peer.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

namespace crowdsnake::bench {
namespace {

constexpr int text_frame = 1;
constexpr int binary_frame = 2;
constexpr int ping_frame = 9;
constexpr int pong_frame = 10;

// A board's frame has its field's size once, and here that is always 1600 × 900.
int frames_in(std::string_view message) {
  constexpr std::string_view field = "\xC0\x0C\x84\x07";
  int count = 0;
  for (std::size_t at = message.find(field); at != std::string_view::npos; at = message.find(field, at + 1)) ++count;
  return count;
}

}  // namespace

Peer::Peer(int poller, int port, Protocol protocol, std::string target)
    : path(std::move(target)), socket_(socket(AF_INET, SOCK_STREAM, 0)), protocol_(protocol) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // A reset at the end leaves no port waiting, so that the next run finds as many as this one.
  const linger reset{1, 0};
  setsockopt(socket_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "connect");
  }
  epoll_event interest{EPOLLIN, {this}};
  epoll_ctl(poller, EPOLL_CTL_ADD, socket_, &interest);
  if (protocol == Protocol::http) return;

  expects_reply_ = true;
  write("GET " + (protocol == Protocol::socket_io ? "/socket.io/?EIO=4&transport=websocket" : path) +
        " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
}

Peer::~Peer() { close(socket_); }

bool Peer::send(std::string_view text) {
  if (expects_reply_ || lost) return false;
  if (protocol_ == Protocol::http) {
    expects_reply_ = true;
    write("POST " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " + std::to_string(text.size()) +
          "\r\n\r\n" + std::string{text});
  } else {
    write_frame(text_frame, text);
  }
  return true;
}

void Peer::get() {
  expects_reply_ = true;
  write("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n");
}

void Peer::read() {
  static std::array<char, 65536> chunk;
  const ssize_t size = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (size < 0 && errno == EAGAIN) return;
  if (size <= 0) {
    lost = true;
    close(std::exchange(socket_, -1));
    return;
  }
  bytes_read += size;
  unread_.append(chunk.data(), size);
  std::string_view bytes = unread_;
  while (expects_reply_ || protocol_ == Protocol::http ? take_reply(bytes) : take_frame(bytes)) {
  }
  unread_.erase(0, unread_.size() - bytes.size());
}

void Peer::write(std::string_view bytes) {
  if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) != std::ssize(bytes)) lost = true;
}

// With a mask of zeros, which a server must apply like any other.
void Peer::write_frame(int opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  std::string frame{static_cast<char>(0x80 | opcode), static_cast<char>(0x80 | std::min<std::size_t>(size, 126))};
  if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
  write(frame.append(4, '\0').append(payload));
}

bool Peer::take_frame(std::string_view& bytes) {
  const auto byte = [&](std::size_t index) {
    return static_cast<std::size_t>(static_cast<unsigned char>(bytes[index]));
  };
  if (bytes.size() < 2 || (byte(1) == 126 && bytes.size() < 4)) return false;
  const std::size_t head = byte(1) == 126 ? 4 : 2;
  const std::size_t size = head == 4 ? byte(2) * 256 + byte(3) : byte(1);
  if (bytes.size() < head + size) return false;
  const std::size_t opcode = byte(0) & 15;
  const std::string_view payload = bytes.substr(head, size);
  bytes.remove_prefix(head + size);

  if (opcode == ping_frame) write_frame(pong_frame, payload);
  if (opcode == binary_frame) {
    ++packets;
    frames += frames_in(payload);
  }
  if (opcode != text_frame) return true;
  // Socket.IO has a greeting and pings of its own.
  if (protocol_ == Protocol::socket_io && !payload.starts_with("42")) {
    if (!payload.starts_with('4')) send(payload.starts_with('0') ? "40" : "3");
  } else {
    received(payload);
  }
  return true;
}

bool Peer::take_reply(std::string_view& bytes) {
  const std::size_t end = bytes.find("\r\n\r\n");
  if (end == std::string_view::npos) return false;
  const std::size_t field = bytes.substr(0, end).find("Content-Length: ");
  const std::size_t size = field == std::string_view::npos ? 0 : std::stoul(std::string{bytes.substr(field + 16, 9)});
  if (bytes.size() < end + 4 + size) return false;
  lost = lost || !(bytes.starts_with("HTTP/1.1 200") || bytes.starts_with("HTTP/1.1 101"));
  const std::string_view body = bytes.substr(end + 4, size);
  bytes.remove_prefix(end + 4 + size);
  expects_reply_ = false;
  received(body);
  return true;
}

}  // namespace crowdsnake::bench
