#pragma once

#include <fmt/format.h>

#include <string>

// The log goes to standard error. Writing a line never waits, and all lines are out before the program ends.
namespace crowdsnake::log {

void write_info(std::string_view line);
void write_warning(std::string_view line);

template <class... Values>
void info(fmt::format_string<Values...> format, Values&&... values) {
  write_info(fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void warn(fmt::format_string<Values...> format, Values&&... values) {
  write_warning(fmt::format(format, std::forward<Values>(values)...));
}

// As it is, with no time before it and no line break after it.
void write_plain(std::string text);

// Waits until the lines so far are out.
void flush();

// Keeps the last lines back while something else owns the terminal, and writes them afterwards.
void hold();
void release();

}  // namespace crowdsnake::log
