#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("CROWDSNAKE_READER");
  static const auto reader = crowdsnake::fuzzed_readers().at(name == nullptr ? "message" : name);
  reader({reinterpret_cast<const char*>(data), size});
  return 0;
}
