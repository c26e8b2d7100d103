#include "server/app/host_link.hpp"
#include "server/app/server.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/log.hpp"
#include "shared/program/program.hpp"

namespace crowdsnake::server {
namespace {

void print_host_link(const Options& options, bool revoke) {
  const std::string link = find_host_link(options, revoke);
  if (revoke) log::info("All earlier host links have ended");
  log::flush();
  fmt::print("{}\n", link);
}

void serve(const Options& options) {
  EventLoop loop;
  std::optional<Server> server;
  loop.on_interrupt([&] { server->stop([&] { loop.stop(); }); });
  server.emplace(loop, options);
  server->say_how_to_host(options);
  loop.run();
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app{"Runs Crowdsnake rooms. Host one from a browser, or with `crowdsnake --connect URL`.",
               "crowdsnake-server"};
  app.require_subcommand(0, 1);
  add_options(app, options);
  CLI::App& host_link =
      *app.add_subcommand("host-link", "Print a link with which a browser opens rooms")->fallthrough();
  bool revoke = false;
  host_link.add_flag("--revoke", revoke, "End all earlier links");
  if (const auto exit_code = parse_command_line(app, argc, argv)) return *exit_code;

  if (host_link.parsed()) {
    print_host_link(options, revoke);
  } else {
    serve(options);
  }
  return 0;
}

}  // namespace
}  // namespace crowdsnake::server

int main(int argc, char** argv) {
  return crowdsnake::run_program("crowdsnake-server", [&] { return crowdsnake::server::run(argc, argv); });
}
