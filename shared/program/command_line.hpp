#pragma once

#include "shared/base/text.hpp"
#include "shared/game/settings.hpp"
#include "shared/net/room_url.hpp"
#include "shared/program/cli11.hpp"
#include "shared/program/log.hpp"
#include "shared/program/option_source.hpp"

// What the three programs' command lines have in common.
namespace crowdsnake {

// Returns an exit code where the program has nothing more to do: after `--help`, or after one line about a mistake.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  constexpr int usage_error = 2;
  app.set_version_flag("--version", app.get_name() + " " CROWDSNAKE_VERSION);
  app.set_help_all_flag("--help-all", "Print the help of every command and exit");
  // On Windows CLI11 would take a path that starts with a slash for an option.
  app.allow_windows_style_options(false);
  for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    log::write_plain(app.get_name() + ": " + with_sources(app, error) + " (see --help)\n");
    return usage_error;
  }
}

// Wraps a function that takes an option's text in, and throws `std::invalid_argument` to say what is wrong with it.
template <class Read>
auto with_clear_errors(const std::string& name, Read read) {
  return [name, read = std::move(read)](const auto& text) {
    try {
      read(text);
    } catch (const std::invalid_argument& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
}

inline CLI::Option* add_read_option(CLI::App& app, const std::string& name, const std::string& placeholder,
                                    const std::string& help, const std::function<void(const std::string&)>& read) {
  return app.add_option_function<std::string>(name, with_clear_errors(name, read), help)->type_name(placeholder);
}

// Decimal only: CLI11 would read 010 as eight.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, Number low, Number high,
                        const std::string& help) {
  return add_read_option(app, name, "N", help, [&target, low, high](const std::string& text) {
    const auto value = parse_number<Number>(text);
    if (!value || *value < low || *value > high) {
      throw std::invalid_argument("'" + text + "' is not a whole number from " + std::to_string(low) + " to " +
                                  std::to_string(high));
    }
    const Number number = *value;
    target = number;
  });
}

template <class Enum>
std::string choices_of() {
  std::string choices;
  for (const std::string_view choice : names_of(Enum{})) choices.append(choices.empty() ? "" : "|").append(choice);
  return choices;
}

template <class Enum>
Enum read_choice(const std::string& text) {
  const auto value = named<Enum>(lower_case(trimmed(text)));
  if (!value) throw std::invalid_argument("'" + text + "' is not one of " + choices_of<Enum>());
  return *value;
}

template <class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& name, Enum& target, const std::string& help) {
  const std::string with_default = help + " (default: " + std::string{name_of(target)} + ")";
  return add_read_option(app, name, choices_of<Enum>(), with_default,
                         [&target](const std::string& text) { target = read_choice<Enum>(text); });
}

template <class Target>
CLI::Option* add_url(CLI::App& app, const std::string& name, Target& target, const std::string& help) {
  return add_read_option(app, name, "URL", help, [&target](const std::string& text) { target = parse_room_url(text); });
}

inline CLI::Option* add_seed(CLI::App& app, std::uint64_t& seed, const std::string& help) {
  return add_number(app, "--seed", seed, std::uint64_t{0}, max_seed, help);
}

// All settings but the mode and the seed, whose defaults differ between programs.
inline void add_round_options(CLI::App& app, Settings& settings) {
  add_choice(app, "--pace", settings.pace, "Speed of the game: relaxed suits children, stream a delayed picture");
  add_number(app, "--round-seconds", settings.round_seconds, 1, longest_round_seconds,
             "Length of a round (default: 90, or until death in classic and grid)");
  add_number(app, "--tick-ms", settings.move_ms, 1, 60'000,
             "Time between moves in grid mode (default: 400 at the normal pace)");
  add_choice(app, "--level", settings.level, "How well the machine plays");
  const auto read_twists = [&settings](const std::vector<std::string>& words) {
    for (const std::string& word : words) settings.twists.insert(read_choice<Twist>(word));
  };
  app.add_option_function<std::vector<std::string>>("--twists", with_clear_errors("--twists", read_twists),
                                                    "For each round that they fit, with commas between them")
      ->type_name(choices_of<Twist>())
      ->delimiter(',')
      ->allow_extra_args(false);
}

}  // namespace crowdsnake
