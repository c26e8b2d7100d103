#include "shared/chat/bridge.hpp"

#include <atomic>
#include <mutex>

#include "shared/chat/chatters.hpp"
#include "shared/chat/irc_reader.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake {
namespace {

// A host who changes the channel again and again must not get the server's address banned from the chat.
constexpr Duration wait_to_connect = 1s;

}  // namespace

// What the thread tells a bridge's owner.
struct ChatBridge::News {
  std::atomic<Chat::State> state = Chat::State::connecting;
  std::mutex mutex;
  std::unordered_map<std::string, std::string> nicks;  // by the player's name

  void name(const std::string& player, const std::string& nick) {
    const std::scoped_lock lock{mutex};
    if (nick.empty()) {
      nicks.erase(player);
    } else {
      nicks[player] = nick;
    }
  }

  std::string nick_of(const std::string& player) {
    const std::scoped_lock lock{mutex};
    const auto found = nicks.find(player);
    return found == nicks.end() ? "" : found->second;
  }
};

class ChatThread::Work {
 public:
  Work(ChatThread& thread, RoomUrl room, std::string channel, std::shared_ptr<ChatBridge::News> news)
      : thread_(thread),
        channel_(std::move(channel)),
        news_(std::move(news)),
        chatters_(thread.loop_, std::move(room), thread.free_sockets_,
                  [this](const std::string& player, const std::string& nick) { news_->name(player, nick); }),
        start_(thread.loop_, [this] { read(); }) {
    start_.after(wait_to_connect);
  }

 private:
  void read() {
    const auto hear = [this](const IrcMessage& line) {
      if (!line.from_other_channel) chatters_.hear(line);
    };
    reader_.emplace(thread_.loop_, thread_.server_, channel_,
                    IrcReader::Handlers{.said = hear,
                                        .failed = [](const std::string& reason) { log::warn("{}", reason); },
                                        .changed = [this](Chat::State state) { news_->state = state; }});
  }

  ChatThread& thread_;
  std::string channel_;
  std::shared_ptr<ChatBridge::News> news_;
  Chatters chatters_;
  std::optional<IrcReader> reader_;
  Timer start_;
};

// A chatter's other end takes a place in the server, and as many places stay for phones.
int chat_sockets_beside_server() { return raise_open_file_limit() / 3; }

ChatThread::ChatThread(IrcServer server, int sockets)
    : server_(std::move(server)), free_sockets_(sockets), thread_(loop_) {}

ChatThread::~ChatThread() = default;

ChatBridge::ChatBridge(ChatThread& thread, RoomUrl room, std::string channel)
    : thread_(thread), id_(++thread.last_id_), channel_(std::move(channel)), news_(std::make_shared<News>()) {
  ++thread.open_;
  thread.loop_.post([&thread, id = id_, room = std::move(room), channel = channel_, news = news_] {
    thread.works_[id] = std::make_unique<ChatThread::Work>(thread, room, channel, news);
  });
}

ChatBridge::~ChatBridge() {
  --thread_.open_;
  thread_.loop_.post([&thread = thread_, id = id_] { thread.works_.erase(id); });
}

Chat ChatBridge::chat() const { return {.channel = channel_, .state = news_->state}; }

Honours ChatBridge::with_chat_names(Honours honours) const {
  for (Honours::Best& best : honours.best) best.chat_name = news_->nick_of(best.name);
  for (Honours::Award& award : honours.awards) award.chat_name = news_->nick_of(award.name);
  return honours;
}

}  // namespace crowdsnake
