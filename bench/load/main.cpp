// The load of the server's benchmarks. It takes one order per line on standard input, and answers each with one line.

#include <iostream>
#include <sstream>

#include "bench/load/load.hpp"
#include "shared/platform/open_files.hpp"
#include "shared/program/program.hpp"

namespace crowdsnake::bench {
namespace {

std::string obey(Load& load, std::istringstream words) {
  std::string order;
  words >> order;
  if (std::string word; order == "announce" && words >> word) return load.announce(word);
  if (int links = 0; order == "boards" && words >> links) return load.open_boards(links);
  if (order == "compare") return load.compare();
  if (order == "match") return load.play_match();
  if (order == "vote") {
    double seconds = 0;
    double rate = 0;
    std::string phase;
    std::string timing;
    words >> seconds >> rate >> phase >> timing;
    return load.vote(seconds, rate, named<Phase>(phase), named<Timing>(timing).value_or(Timing::irregular));
  }

  Load::Where where{};
  std::string protocol;
  std::string argument;
  std::string mode;
  words >> where.port >> protocol >> where.room >> argument >> mode;
  if (protocol != "websocket") where.protocol = protocol == "http" ? Peer::Protocol::http : Peer::Protocol::socket_io;
  if (order == "display") return load.open_display(where, argument, named<Mode>(mode));
  if (order == "stage") return load.open_stage(where, argument, mode);
  if (order == "probe") return load.add_probe(where);
  if (order == "join") return load.join(where, std::stoi(argument));
  if (order == "watch") return load.watch(where, std::stoi(argument));
  if (order == "fetch") return load.fetch_pad(where, std::stoi(argument));
  throw std::runtime_error("Unknown order: " + order);
}

}  // namespace
}  // namespace crowdsnake::bench

int main() {
  using namespace crowdsnake;
  return run_program("bench-load", [] {
    raise_open_file_limit();
    bench::Load load;
    for (std::string line; load.idle(), std::getline(std::cin, line);) {
      std::cout << bench::obey(load, std::istringstream{line}) << '\n' << std::flush;
    }
    return 0;
  });
}
