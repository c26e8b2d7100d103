#include "server/app/server.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/program.hpp"

int main(int argc, char** argv) {
  using namespace crowdsnake;
  return run_program("crowdsnake-server", [&] {
    server::Options options;
    CLI::App app{"Takes the votes of Crowdsnake rooms. A game joins it with `crowdsnake --connect URL`.",
                 "crowdsnake-server"};
    server::add_options(app, options);
    if (const auto exit_code = parse_command_line(app, argc, argv)) return *exit_code;

    EventLoop loop;
    std::optional<server::Server> server;
    loop.on_interrupt([&] { server->stop([&] { loop.stop(); }); });
    server.emplace(loop, options);
    loop.run();
    return 0;
  });
}
