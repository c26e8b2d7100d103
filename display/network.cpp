#include "display/network.hpp"

#include "display/join_address.hpp"
#include "shared/client/log.hpp"
#include "shared/client/open_files.hpp"

namespace crowdsnake::display {
namespace {

std::unique_ptr<server::Server> start_server(EventLoop& loop, const Options& options) {
  const int files_per_bot = options.connect ? 1 : 2;
  if (const int fit = (raise_open_file_limit() - spare_files - 1) / files_per_bot; options.bots > std::max(fit, 0)) {
    throw std::runtime_error(
        fmt::format("The limit on open files (ulimit -Hn) allows {} bots, not {}.", fit, options.bots));
  }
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
  const std::string link = room.code.empty() ? "" : state.load_remote_link(room.code).value_or("");
  return {.key = state.host_key(), .remote_key = link.substr(link.find('#') + 1)};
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
