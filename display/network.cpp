#include "display/network.hpp"

#include "shared/platform/open_files.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::display {
namespace {

// A peer that has stopped reading must not keep the game from ending.
constexpr Duration time_to_say_goodbye = 600ms;

// With the server inside, both ends of a bot's socket are this process's.
void require_files(int bots, const Options& options) { bots::require_files(bots, options.connect ? 1 : 2); }

int chat_sockets_for(const Options& options) {
  if (!options.chat) return 0;
  return options.connect ? raise_open_file_limit() - spare_files - options.bots : chat_sockets_beside_server();
}

std::unique_ptr<server::Server> start_server(EventLoop& loop, const Options& options) {
  require_files(options.bots, options);
  if (options.connect) return nullptr;
  return std::make_unique<server::Server>(loop, options.server, options.bots + chat_sockets_for(options));
}

Hello hello_for(const std::string& host_key, const SavedGame& game, const server::StateFolder& state) {
  const RoomUrl& room = game.room();
  if (server::Passes::has_form(host_key)) return {.key = host_key, .remote_key = game.earlier_remote_key()};

  Hello hello{.key = host_key};
  const bool needs_proof = host_key.size() < server::Keys::unguessable_length;
  if (!needs_proof && room.code.empty()) return hello;

  const server::Keys keys{host_key};
  if (needs_proof) hello.proof = keys.proof();
  // The remote key shows that a coded room which is still open is this host's. One from another server stays here.
  const auto link = state.load_remote_link(room.code);
  if (link && keys.is_remote_key_of_any_edition(link->key, room.code)) hello.remote_key = link->key;
  return hello;
}

}  // namespace

Network::Network(const Options& options)
    : options_(options),
      state_(options.server.state_dir),
      server_(start_server(loop_, options)),
      host_key_(options.connect ? host_key_for(*options.connect, state_) : HostKey{server_->host_key()}),
      saved_game_(state_, options, options.connect ? *options.connect : server_->own_url(),
                  server_ ? server_->number() : 0),
      connection_(loop_, {.room = saved_game_.room(), .object_to_peer = host_key_.object_to_peer},
                  hello_for(host_key_.key, saved_game_, state_)),
      give_up_(loop_, [this] { loop_.stop(); }) {
  loop_.on_interrupt([this] {
    interrupted_ = true;
    connection_.stop_waiting();
  });
  thread_.emplace(loop_);
  connection_.await_room();
  set_bots(options.bots);
  if (!options.chat) return;
  chat_thread_.emplace(options.server.irc, chat_sockets_for(options));
  chat_.emplace(*chat_thread_, saved_game_.room(), *options.chat);
}

int Network::set_bots(int count) {
  if (count == bots_) return bots_;
  try {
    require_files(count, options_);
  } catch (const std::runtime_error& error) {
    log::warn("{}", error.what());
    return bots_;
  }
  bots_ = count;
  if (!bots_thread_) bots_thread_.emplace(bots_loop_);
  bots_loop_.post([this, swarm = bots::Swarm::Options{
                             .room = saved_game_.room(), .count = count, .seed = options_.settings.seed}] {
    swarm_.reset();
    if (swarm.count == 0) return;
    swarm_.emplace(bots_loop_, swarm, [](const std::string& reason) { log::warn("The bots cannot join: {}", reason); });
  });
  return bots_;
}

Network::~Network() {
  chat_.reset();
  chat_thread_.reset();
  bots_thread_.reset();
  swarm_.reset();
  loop_.post([this] {
    give_up_.after(time_to_say_goodbye);
    connection_.finish([this] {
      if (server_) {
        server_->stop([this] { loop_.stop(); });
      } else {
        loop_.stop();
      }
    });
  });
  if (thread_) thread_->join();
}

}  // namespace crowdsnake::display
