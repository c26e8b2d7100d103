#include "server/app/options.hpp"

#include "shared/net/address.hpp"
#include "shared/platform/files.hpp"
#include "shared/program/command_line.hpp"

namespace crowdsnake::server {
namespace {

std::string read_address(std::string text) {
  if (text == "localhost") return "127.0.0.1";
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const auto address = canonical_address(text);
  if (!address) throw std::invalid_argument("'" + text + "' is not an IP address");
  return *address;
}

// CLI11 by itself passes over a key that it does not know, and stumbles on a byte-order mark.
class StrictToml final : public CLI::ConfigTOML {
 public:
  explicit StrictToml(const CLI::App& app) : app_(app) {}

  std::vector<CLI::ConfigItem> from_config(std::istream& file) const override {
    std::ostringstream text;
    text << file.rdbuf();
    std::string lines{without_byte_order_mark(text.str())};
    std::ranges::replace(lines, '\r', '\n');
    std::istringstream clean{lines};
    std::vector<CLI::ConfigItem> entries = CLI::ConfigTOML::from_config(clean);
    for (CLI::ConfigItem& item : entries) {
      const std::string key = item.parents.empty() ? item.name : "[" + item.parents.front() + "]";
      std::ranges::replace(item.name, '_', '-');
      if (!item.parents.empty() || app_.get_option_no_throw("--" + item.name) == nullptr) {
        throw CLI::ConfigError(config_file_of(app_) + " has an unknown key: " + printable(key));
      }
    }
    return entries;
  }

 private:
  const CLI::App& app_;
};

}  // namespace

void add_options(CLI::App& app, Options& options) {
  const auto add_proxies = [&options](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) options.trusted_proxies.push_back(read_address(text));
  };
  for (CLI::Option* option : {
           add_number(app, "--port", options.port, 0, 65535,
                      "Port to listen on; 0 for any (default: the first free one from 8080)"),
           add_read_option(app, "--bind", "ADDRESS", "Listen on this address alone (default: all interfaces)",
                           [&options](const std::string& text) { options.bind = read_address(text); }),
           add_url(app, "--public-url", options.public_url, "What the QR code holds, behind a proxy or a tunnel"),
           add_read_option(
               app, "--state-dir", "DIR",
               "Folder for the host key and the locks (default: crowdsnake in $XDG_STATE_HOME or %LOCALAPPDATA%)",
               [&options](const std::string& text) { options.state_dir = path_from_text(text); }),
           add_number(app, "--max-players", options.max_players, 1, most_players,
                      "Most players and watchers (default: as many as the limit on open files allows)"),
           add_number(app, "--max-per-address", options.max_per_address, 1, most_players,
                      "Most players from one address, and most watchers (default: no limit)"),
           app.add_option_function<std::vector<std::string>>(
                  "--trusted-proxy", with_clear_errors("--trusted-proxy", add_proxies),
                  "Believe X-Forwarded-For from this address; may be repeated")
               ->type_name("ADDRESS")
               ->delimiter(',')
               ->allow_extra_args(false),
           app.add_flag("--open-hosting", options.open_hosting.on,
                        "Let anyone host a room from a browser, with no link"),
           add_number(app, "--max-open-rooms", options.open_hosting.rooms, 1, most_rooms,
                      "Most rooms that were opened that way (default: 500)"),
           add_number(app, "--max-open-rooms-per-address", options.open_hosting.rooms_per_address, 1, most_rooms,
                      "Most of them from one address (default: 10)"),
           app.add_flag("--allow-chat", options.allow_chat, "Let the host of a stage take votes from a chat channel"),
           add_read_option(app, "--irc", "SERVER",
                           "Where channels are read, such as ircs://host:6697 or irc://host:6667 (default: Twitch)",
                           [&options](const std::string& text) { options.irc = parse_irc_server(text); }),
           add_read_option(app, "--nats", "URL", "Serve the same rooms as all other servers on this NATS",
                           [&options](const std::string& text) { options.nats = text; }),
           add_read_option(app, "--nats-credentials", "FILE", "A .creds file for that NATS",
                           [&options](const std::string& text) { options.nats_credentials = text; }),
       }) {
    // --max-players is also CROWDSNAKE_MAX_PLAYERS.
    std::string variable = "CROWDSNAKE_" + upper_case(option->get_lnames().front());
    std::ranges::replace(variable, '-', '_');
    option->group("Server options")->envname(variable);
  }
  const char* named = std::getenv("CROWDSNAKE_CONFIG");
  const std::string file = named == nullptr ? "" : named;
  app.set_config("--config", file, "Read options from this TOML file (Env:CROWDSNAKE_CONFIG)", !file.empty())
      ->type_name("FILE");
  app.config_formatter(std::make_shared<StrictToml>(app));
}

}  // namespace crowdsnake::server
