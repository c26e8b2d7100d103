#include <gtest/gtest.h>

#include "shared/replay/replay.hpp"

namespace crowdsnake {
namespace {

std::string reason_against(const std::string& text) { return std::get<Malformed>(decode(text)).reason; }

ReplayLine result_with_seed(const std::string& seed) {
  return decode_replay_line(
      R"({"later":1e999,"type":"result","mode":"coop","pace":"normal","scores":[0],"checksum":"1","seed":)" + seed +
      "}");
}

TEST(Decode, IgnoresAnyValidValueInAnUnknownField) {
  for (const std::string value : {"18446744073709551616", "-9223372036854775809", "1e999", "-1.5E+999", "1e-999",
                                  R"([{"a":1e999},2])", R"("\ud800")", R"("\udc00\ud800x")", R"({"\ud83d":0})"}) {
    EXPECT_TRUE(decode(R"({"later":)" + value + R"(,"type":"teams","count":2})") == Message{Teams{2}}) << value;
    EXPECT_TRUE(std::holds_alternative<Unknown>(decode_replay_line(R"({"type":"later","size":)" + value + "}")));
  }
}

TEST(Decode, KeepsTheFieldsBesideAHugeNumber) {
  EXPECT_TRUE(decode(R"({"type":"hello","key":"\"1e999\\ud800\ud83d\udc0d\\","later":1e999})") ==
              Message{Hello{"\"1e999\\ud800🐍\\"}});
  EXPECT_EQ(std::get<ReplayEnd>(result_with_seed("18446744073709551615")).result.seed, ~std::uint64_t{0});
}

TEST(Decode, NamesAKnownFieldWithAHugeNumber) {
  EXPECT_EQ(reason_against(R"({"type":"teams","count":18446744073709551617})"),
            "count must be a whole number from 1 to 8.");
  EXPECT_EQ(std::get<Malformed>(result_with_seed("18446744073709551616")).reason,
            "seed must be a whole number from 0.");
  EXPECT_EQ(reason_against(R"({"type":"world","mode":"coop","phase":"lobby","field":[-1e999,1]})"),
            "field must be a number.");
}

TEST(Decode, StillRefusesWhatIsNotJson) {
  for (const std::string value : {"01", "1e", "-", "1.e999", "1e999e", "1-1", R"("\ud8")", R"("\ud80g")", R"("\)"})
    EXPECT_EQ(reason_against(R"({"type":"later","size":)" + value + "}"), not_json) << value;
}

}  // namespace
}  // namespace crowdsnake
