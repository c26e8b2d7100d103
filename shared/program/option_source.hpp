#pragma once

#include <algorithm>
#include <cstdlib>

#include "shared/program/cli11.hpp"

// CLI11 blames an option's flag, wherever its value came from.
namespace crowdsnake {

inline bool is_on_command_line(const CLI::App& app, const CLI::Option* option) {
  return std::ranges::find(app.parse_order(), option) != app.parse_order().end();
}

// Empty where there is none.
inline std::string config_file_of(const CLI::App& app) {
  return app.get_config_ptr() == nullptr ? "" : app.get_config_ptr()->as<std::string>();
}

// Of an option that has a value, but not from the command line.
inline std::string source_of(const CLI::App& app, const CLI::Option& option) {
  std::string value;
  for (const std::string& part : option.results()) value.append(value.empty() ? "" : ",").append(part);
  const char* variable = std::getenv(option.get_envname().c_str());
  const std::string file = config_file_of(app);
  if (file.empty() || (variable != nullptr && !value.empty() && value == variable)) return option.get_envname();
  return option.get_lnames().front() + " in " + file;
}

// The error's text, with the variable or the file's key in place of each flag that the user did not type.
inline std::string with_sources(const CLI::App& app, const CLI::ParseError& error) {
  std::string text = error.what();
  if (dynamic_cast<const CLI::FileError*>(&error) != nullptr && !is_on_command_line(app, app.get_config_ptr()))
    return "CROWDSNAKE_CONFIG: " + text;

  for (const CLI::Option* option : app.get_options()) {
    if (option->empty() || is_on_command_line(app, option)) continue;
    const std::string flag = option->get_name();
    const std::size_t start = text.find(flag);
    if (start == std::string::npos) continue;
    const std::size_t end = std::min(text.find_first_of(" :", start), text.size());
    if (end == start + flag.size()) text.replace(start, flag.size(), source_of(app, *option));
  }
  return text;
}

}  // namespace crowdsnake
