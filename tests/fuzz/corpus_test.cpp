#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "tests/fuzz/readers.hpp"

namespace crowdsnake {
namespace {

TEST(Corpus, EveryReaderKeepsItsPromisesOnItsSeedsAndOnWhatFuzzingFound) {
  for (const auto& [name, read] : fuzzed_readers()) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator{CROWDSNAKE_CORPUS "/" + name}) {
      std::ostringstream bytes;
      bytes << std::ifstream{file.path(), std::ios::binary}.rdbuf();
      EXPECT_NO_THROW(read(bytes.str())) << file.path();
      ++count;
    }
    EXPECT_GT(count, 0) << name;
  }
}

}  // namespace
}  // namespace crowdsnake
