#pragma once

#include "server/state/state_folder.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::server {

// One record in the state folder. The game goes on where it cannot be read or written, with a warning that says what is
// lost.
template <class Record, Decoded<Record> (*Decode)(std::string_view)>
class RecordFile {
 public:
  // `loss` names what the record holds, such as "a room's points".
  RecordFile(std::filesystem::path path, std::string_view loss) : path_(std::move(path)), loss_(loss) {}

  std::optional<Record> load() const {
    try {
      const std::optional<std::string> text = read_text(path_);
      if (!text) return std::nullopt;
      auto read = Decode(*text);
      if (read) return std::move(*read);
      log::warn("{} is ignored, which loses {}. {}", path_.string(), loss_, read.error().reason);
    } catch (const std::system_error& error) {
      log::warn("{}", error.what());
    }
    return std::nullopt;
  }

  void save(const Record& record) {
    try {
      write_private_file(path_, encode(record) + "\n", Existing::replace);
    } catch (const std::system_error& error) {
      if (has_warned_) return;
      has_warned_ = true;
      log::warn("A restart would lose {}: cannot write in {}: {}", loss_, path_.parent_path().string(),
                error.code().message());
    }
  }

  void remove() const {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

 private:
  std::filesystem::path path_;
  std::string_view loss_;
  bool has_warned_ = false;
};

}  // namespace crowdsnake::server
