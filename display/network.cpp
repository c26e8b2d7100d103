#include "display/network.hpp"

#include "display/join_address.hpp"
#include "shared/client/log.hpp"

namespace crowdsnake::display {
namespace {

std::unique_ptr<server::Server> start_server(EventLoop& loop, const Options& options) {
  // With the server inside, both ends of a bot's socket are this process's.
  bots::require_files(options.bots, options.connect ? 1 : 2);
  return options.connect ? nullptr : std::make_unique<server::Server>(loop, options.server, options.bots);
}

RoomUrl room_for(const Options& options, const server::Server* server) {
  RoomUrl room = options.connect ? *options.connect : server->own_url();
  if (options.new_room) {
    Random random{server::random_bits()};
    room.code = make_room_code(random);
  }
  return room;
}

Hello hello_for(const RoomUrl& room, const server::StateFolder& state) {
  // The remote key proves that a coded room which is still open is this host's.
  const auto link = room.code.empty() ? std::nullopt : state.load_remote_link(room.code);
  return {.key = state.host_key(), .remote_key = link ? link->key : ""};
}

}  // namespace

Network::Network(const Options& options)
    : state_(options.server.state_dir),
      server_(start_server(loop_, options)),
      room_(room_for(options, server_.get())),
      link_(loop_, room_, hello_for(room_, state_)),
      give_up_(loop_, [this] { loop_.stop(); }) {
  loop_.on_interrupt([this] {
    interrupted_ = true;
    link_.stop_waiting();
  });
  thread_.emplace(loop_);
  link_.await_room();
  if (options.bots == 0) return;
  swarm_.emplace(bots_loop_, bots::Swarm::Options{.room = room_, .count = options.bots, .seed = options.settings.seed},
                 [](const std::string& reason) { log::warn("The bots cannot join: {}", reason); });
  bots_thread_.emplace(bots_loop_);
}

Network::~Network() {
  bots_thread_.reset();
  swarm_.reset();
  loop_.post([this] {
    give_up_.after(600ms);
    link_.finish([this] { server_ ? server_->stop([this] { loop_.stop(); }) : loop_.stop(); });
  });
  if (thread_) thread_->join();
}

}  // namespace crowdsnake::display
