#include "bots/report/folder.hpp"

#include <fstream>

#include "bots/report/page.hpp"
#include "shared/program/log.hpp"
#include "shared/replay/new_file.hpp"

namespace crowdsnake::bots {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view report_name = "index.html";

bool is_report(const fs::path& path) {
  // As near the top of client-web/report.html.
  constexpr std::string_view mark = R"(<meta name="generator" content="crowdsnake-bots">)";
  if (!fs::is_regular_file(path)) return false;
  std::string start(1024, '\0');
  std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
  return start.contains(mark);
}

std::runtime_error cannot_write_report(const fs::path& folder, const std::string& reason) {
  return std::runtime_error(fmt::format("Cannot write a report into {}: {}.", folder.string(), reason));
}

NewFile draft_in(const fs::path& folder) { return {folder, ".crowdsnake", ".tmp"}; }

void replace_report(const fs::path& folder, std::string page) {
  std::optional<NewFile> file = draft_in(folder);
  const fs::path draft = file->path();
  try {
    file->write_line(std::move(page));
    // Windows may refuse to move a file that is open.
    file.reset();
    fs::rename(draft, folder / report_name);
  } catch (const std::system_error&) {
    file.reset();
    fs::remove(draft);
    throw;
  }
}

}  // namespace

void prepare_report_folder(const fs::path& folder) {
  try {
    const fs::path trial = draft_in(folder).path();
    fs::remove(trial);
    if (fs::exists(folder / report_name) && !is_report(folder / report_name)) {
      throw cannot_write_report(folder, fmt::format("its {} is not a report, and would be lost", report_name));
    }
  } catch (const std::system_error& error) {
    throw cannot_write_report(folder, error.code().message());
  }
}

void write_report(const fs::path& folder, const Tournament& tournament, const ArenaOptions& options) {
  if (tournament.games.empty()) return log::info("No game was finished, so no report is written");
  try {
    replace_report(folder, report_page_of(tournament, options));
  } catch (const std::system_error& error) {
    throw cannot_write_report(folder, error.code().message());
  }
  log::info("The report is {}", fs::absolute(folder / report_name).string());
}

}  // namespace crowdsnake::bots
