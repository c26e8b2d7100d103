#include "shared/replay/new_file.hpp"

#include <fmt/format.h>

#include "shared/platform/files.hpp"

namespace crowdsnake {
namespace fs = std::filesystem;

NewFile::NewFile(const fs::path& folder, const std::string& stem, const std::string& extension) {
  fs::create_directories(folder);
  for (int copy = 1; !file_; ++copy) {
    path_ = folder / (copy == 1 ? stem + extension : fmt::format("{}-{}{}", stem, copy, extension));
    file_.reset(create_new_file(path_));
  }
}

void NewFile::write_line(std::string text) {
  text += '\n';
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

}  // namespace crowdsnake
