#include "server/app/server.hpp"

#include "server/cluster/join.hpp"
#include "shared/platform/interfaces.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/platform/ports.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {
namespace {

constexpr Duration summary_period = 5s;
constexpr Duration stop_limit = 400ms;

int places_for(const Options& options, int files) {
  return std::max(std::min(options.max_players.value_or(most_players), files - spare_files), 1);
}

int chat_sockets_for(const Options& options) { return options.allow_chat ? chat_sockets_beside_server() : 0; }

Services& with_cluster(EventLoop& loop, Services& services, const Options& options) {
  if (options.nats) services.cluster = join_cluster(loop, services.keys.cluster_name(), options);
  return services;
}

}  // namespace

Server::Server(EventLoop& loop, const Options& options, int files_in_use)
    : files_(raise_open_file_limit() - files_in_use - chat_sockets_for(options)),
      listener_(loop, options),
      state_(options.state_dir),
      host_key_(state_.find_or_make_host_key()),
      slot_(state_.register_server({listener_.address(), listener_.port()})),
      services_(loop, options,
                {host_key_, slot_.number(), places_for(options, files_), listener_.port(), list_interfaces,
                 chat_sockets_for(options)}),
      rooms_(with_cluster(loop, services_, options)),
      router_(loop, services_, rooms_),
      connections_(loop, services_.metrics, [this] { summary_timer_.by(Clock::now() + summary_period); }),
      summary_timer_(loop, [this] { log_summary(); }),
      stop_timer_(loop, [this] { check_stopped(); }) {
  services_.metrics.places = services_.capacity.total();
  logged_ = services_.metrics;
  listener_.start(connections_, router_, std::max(files_ - spare_files / 3, 1));
  announce(options);
}

std::string Server::host_main_room(const HostedRecord& record, OwnGame game) {
  const std::shared_ptr<Room> room = rooms_.find("");
  room->host(record, std::move(game)).start();
  return fmt::format("{}host#{}&owner={}", own_url().text(), room->keys().remote_key(), services_.keys.owner_key(""));
}

void Server::say_how_to_host(const Options& options) {
  if (options.open_hosting.on)
    return log::info("Anyone can host at {}host", services_.join_urls.best_url(Clock::now()));
  const std::string folder =
      options.state_dir.empty() ? "" : fmt::format(" --state-dir \"{}\"", options.state_dir.string());
  log::info("To host from a browser, open the link that this prints: crowdsnake-server host-link{}", folder);
}

void Server::stop(std::function<void()> done) {
  if (stopped_) return;
  stopped_ = std::move(done);
  stop_deadline_ = Clock::now() + stop_limit;
  // Another program may have the port next, and must not pass for this folder's server.
  slot_.release();
  listener_.stop();
  connections_.stop_all();
  check_stopped();
}

void Server::announce(const Options& options) {
  const std::vector<std::string> urls = services_.join_urls.local_urls("", Clock::now());
  const int places = services_.capacity.total();
  log::info("Listening on {}{}; {} players fit", urls.empty() ? own_url().text() : urls.front(),
            options.bind ? "" : " and all other interfaces", places);
  if (const auto url = services_.join_urls.public_url("")) log::info("Players join at {}", *url);
  const bool is_on_loopback = listener_.address() == "::1" || listener_.address().starts_with("127.");
  if (const auto hint = firewall_hint(); hint && !is_on_loopback) log::write_info(*hint);
  if (places < options.max_players.value_or(0)) {
    log::warn("{} players need a higher limit on open files (ulimit -Hn)", *options.max_players);
  }
}

void Server::log_summary() {
  const std::string line = summary(logged_, services_.metrics);
  logged_ = services_.metrics;
  if (!line.empty()) log::write_info(line);
  if (logged_.connections > 0 || logged_.players > 0) summary_timer_.after(summary_period);
}

void Server::check_stopped() {
  if (connections_.size() == 0 || Clock::now() >= stop_deadline_) return stopped_();
  stop_timer_.after(5ms);
}

}  // namespace crowdsnake::server
