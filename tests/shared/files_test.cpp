#include "shared/platform/files.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <optional>

#include "tests/support.hpp"

namespace crowdsnake {
namespace {

std::string word_in(const std::filesystem::path& path) {
  std::string word;
  std::ifstream{path} >> word;
  return word;
}

TEST(Files, PrivateFileIsReplacedOnlyOnRequest) {
  const TempFolder folder;
  const auto path = folder.path() / "new" / "key";
  write_private_file(path, "first", Existing::keep);
  write_private_file(path, "second", Existing::keep);
  EXPECT_EQ(word_in(path), "first");
  write_private_file(path, "third", Existing::replace);
  EXPECT_EQ(word_in(path), "third");
}

TEST(Files, NewFileNeverTakesThePlaceOfAnother) {
  const TempFolder folder;
  write_private_file(folder.path() / "taken", "kept", Existing::keep);
  EXPECT_EQ(create_new_file(folder.path() / "taken"), nullptr);
  EXPECT_EQ(word_in(folder.path() / "taken"), "kept");
  EXPECT_THROW(create_new_file(folder.path() / "missing" / "file"), std::system_error);
}

TEST(Files, LockHasOneHolderAtATime) {
  const TempFolder folder;
  const auto path = folder.path() / "lock";
  std::optional<FileLock> first{std::in_place, path, FileLock::Busy::give_up};
  EXPECT_TRUE(first->is_held());
  EXPECT_FALSE((FileLock{path, FileLock::Busy::give_up}.is_held()));
  first.reset();
  EXPECT_TRUE((FileLock{path, FileLock::Busy::give_up}.is_held()));
}

}  // namespace
}  // namespace crowdsnake
