#include "shared/chat/irc_reader.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "shared/base/text.hpp"
#include "shared/net/backoff.hpp"
#include "shared/net/client_stream.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake {
namespace asio = boost::asio;
using boost::system::error_code;
namespace {

constexpr std::size_t longest_line = 16384;  // tags alone may take 8 KiB
constexpr int most_nicks = 5;                // a server that refuses so many objects to something else
constexpr Duration answer_limit = 15s;
constexpr Duration quiet_limit = 60s;

std::string any_nick(std::string_view stem) { return fmt::format("{}{}", stem, 1000 + std::random_device{}() % 9000); }

}  // namespace

// Pending handlers keep it alive, and do nothing once it is `lost`.
struct IrcReader::Connection {
  explicit Connection(EventLoop& loop) : stream(loop.context()) {}

  ClientStream stream;
  std::string unread;
  std::string unsent;
  std::string sending;
  bool lost = false;
  bool welcomed = false;
  bool joined = false;
  bool pinged = false;
  int nicks_refused = 0;
  std::string last_remark;  // before the welcome, where it may say why none comes
};

IrcReader::IrcReader(EventLoop& loop, IrcServer server, std::string channel, Handlers handlers)
    : loop_(loop),
      server_(std::move(server)),
      channel_(std::move(channel)),
      handlers_(std::move(handlers)),
      retry_(loop, [this] { connect(); }),
      silence_(loop, [this] { on_silence(); }) {
  connect();
}

IrcReader::~IrcReader() {
  connection_->lost = true;
  connection_->stream.close();
}

void IrcReader::connect() {
  connection_ = std::make_shared<Connection>(loop_);
  silence_.after(answer_limit);
  connection_->stream.dial({server_.hostname, server_.port, server_.secure},
                           [this, connection = connection_](const std::optional<DialFailure>& failure) {
                             if (connection->lost) return;
                             if (failure) return lose(failure->reason);
                             // Twitch lets any nick of this form read without a password.
                             const std::string nick = any_nick("justinfan");
                             send("CAP REQ :twitch.tv/tags twitch.tv/commands");
                             send("NICK " + nick);
                             send("USER crowdsnake 0 * :Crowdsnake");
                             send("CAP END");
                             read();
                           });
}

void IrcReader::read() {
  asio::async_read_until(
      connection_->stream, asio::dynamic_buffer(connection_->unread, longest_line), '\n',
      [this, connection = connection_](error_code error, std::size_t size) {
        if (connection->lost) return;
        if (error) return lose(error == asio::error::not_found ? "a line is too long" : "the connection was lost");
        const IrcMessage message = parse_irc_message(trimmed(std::string_view{connection->unread}.substr(0, size)));
        connection->unread.erase(0, size);
        connection->pinged = false;
        if (connection->joined) silence_.after(quiet_limit);
        on_message(message);
        if (!connection->lost) read();
      });
}

void IrcReader::send(const std::string& text) {
  if (connection_->unsent.size() < longest_line) connection_->unsent += text + "\r\n";
  flush();
}

void IrcReader::flush() {
  if (!connection_->sending.empty() || connection_->unsent.empty()) return;
  connection_->sending.swap(connection_->unsent);
  asio::async_write(connection_->stream, asio::buffer(connection_->sending),
                    [this, connection = connection_](error_code error, std::size_t) {
                      if (connection->lost || error) return;
                      connection->sending.clear();
                      flush();
                    });
}

void IrcReader::on_message(const IrcMessage& message) {
  const std::string& command = message.command;
  const bool in_channel = !message.parameters.empty() && lower_case(message.parameters.front()) == channel_;
  if (command == "PRIVMSG" && in_channel && message.parameters.size() == 2) return handlers_.said(message);
  if (command == "PING") return send("PONG :" + std::string{message.last()});
  if (command == "001") {
    connection_->welcomed = true;
    return send("JOIN " + channel_);
  }
  if (command == "RECONNECT" || command == "ERROR") {
    return lose("the server ended the connection: " + printable(message.last()));
  }
  // Other servers may find Twitch's form of nick too long, or taken.
  if (command == "432" || command == "433") {
    ++connection_->nicks_refused;
    if (connection_->nicks_refused < most_nicks) return send("NICK " + any_nick("snake"));
  }
  if (command == "JOIN" && in_channel && !connection_->joined) return on_joined();
  if (command == "NOTICE" || command.starts_with('4')) on_remark(message);
}

void IrcReader::on_joined() {
  connection_->joined = true;
  log::info("Reading {} on {}", channel_, server_.hostname);
  ever_joined_ = true;
  failures_ = 0;
  logged_reason_.clear();
  handlers_.changed(Chat::State::reading);
  silence_.after(quiet_limit);
}

// Twitch refuses a channel with a notice to it, and other servers with a numbered error that names it second.
void IrcReader::on_remark(const IrcMessage& message) {
  const std::size_t subject = message.command == "NOTICE" ? 0 : 1;
  const bool is_about_channel =
      message.parameters.size() > subject + 1 && lower_case(message.parameters[subject]) == channel_;
  if (is_about_channel && (!connection_->joined || message.notice_id == "msg_channel_suspended")) {
    return lose(printable(message.last()), Chat::State::no_channel);
  }
  connection_->last_remark = printable(message.last());
}

void IrcReader::on_silence() {
  if (connection_->welcomed && !connection_->joined)
    return lose("the server does not open that channel (does it exist?)", Chat::State::no_channel);
  if (!connection_->joined || connection_->pinged) return lose("the server does not answer");
  connection_->pinged = true;
  send("PING :crowdsnake");
  silence_.after(answer_limit);
}

void IrcReader::lose(std::string reason, Chat::State state) {
  connection_->lost = true;
  connection_->stream.close();
  silence_.cancel();
  if (!connection_->welcomed && !connection_->last_remark.empty()) {
    reason += fmt::format(", after the server said '{}'", connection_->last_remark);
  }
  handlers_.changed(state);
  const bool is_news = reason != logged_reason_;
  if (is_news && ever_joined_) log::info("Reconnecting to the chat: {}", reason);
  if (is_news && !ever_joined_) {
    handlers_.failed(fmt::format("Cannot read {} on {}:{}: {}", channel_, server_.hostname, server_.port, reason));
  }
  logged_reason_ = reason;
  ++failures_;
  retry_.after(backoff(failures_, 10s));
}

}  // namespace crowdsnake
