#include <gtest/gtest.h>

#include "shared/net/address.hpp"
#include "shared/net/event_loop.hpp"
#include "shared/net/room_url.hpp"

namespace crowdsnake {
namespace {

TEST(RoomUrl, IsReadAsPeopleTypeIt) {
  for (const auto& [typed, meant] : std::initializer_list<std::pair<const char*, const char*>>{
           {"localhost:8080", "http://localhost:8080/"},
           {" 192.168.1.20:8080\r\n", "http://192.168.1.20:8080/"},
           {"[::1]:8080", "http://[::1]:8080/"},
           {"laptop.local:8080", "http://laptop.local:8080/"},
           {"Example.ORG", "https://example.org/"},
           {"172.32.0.1", "https://172.32.0.1/"},
           {"HTTP://example.org:80/snake", "http://example.org/snake/"},
           {"wss://example.org:8443/snake/ws/play?token=x", "https://example.org:8443/snake/"},
           {"example.org/r/k7m2xp", "https://example.org/r/K7M2XP/"},
           {"example.org/a//R/k7m2xp/remote#secret", "https://example.org/a/r/K7M2XP/"},
           {"example.org/watch?transparent", "https://example.org/"},
           {"example.org/watch/", "https://example.org/watch/"},
       }) {
    EXPECT_EQ(parse_room_url(typed).text(), meant) << typed;
  }
}

TEST(RoomUrl, NonsenseIsRefused) {
  for (const char* typed :
       {"", "http://", "ftp://example.org", "a b", "host:0", "host:65536", "host:port", "me:pw@host", "h%0d%0aost"}) {
    EXPECT_THROW(parse_room_url(typed), std::invalid_argument) << typed;
  }
}

TEST(RoomUrl, ComplaintNeverQuotesAKey) {
  try {
    parse_room_url("ftp://example.org/remote#secret");
    FAIL();
  } catch (const std::invalid_argument& error) {
    EXPECT_EQ(std::string{error.what()}.find("secret"), std::string::npos);
  }
}

TEST(Address, HasOneSpellingAndAScope) {
  EXPECT_EQ(canonical_address("::ffff:10.0.0.1"), "10.0.0.1");
  EXPECT_EQ(canonical_address("10.0.0.1, evil"), std::nullopt);
  EXPECT_EQ(scope_of("127.8.0.1"), Scope::loopback);
  EXPECT_EQ(scope_of("fd12::1"), Scope::local);
  EXPECT_EQ(scope_of("::ffff:8.8.8.8"), Scope::internet);
  EXPECT_EQ(scope_of("10.0.0.1.example.org"), Scope::internet);
  EXPECT_EQ(subscriber_of("2001:db8::1"), subscriber_of("2001:db8::ffff:2"));
  EXPECT_NE(subscriber_of("10.0.0.1"), subscriber_of("10.0.0.2"));
}

TEST(Timer, FiresOnlyForItsLatestTimeAndNeverOnceDestroyed) {
  EventLoop loop;
  std::string fired;
  Timer moved{loop, [&] { fired += "moved "; }};
  Timer kept{loop, [&] { fired += "kept "; }};
  Timer last{loop, [&] { loop.stop(); }};
  const Time now = Clock::now();
  {
    Timer destroyed{loop, [&] { fired += "destroyed "; }};
    destroyed.at(now);
    destroyed.after_batch();
  }
  moved.at(now);
  moved.at(now + 2ms);
  kept.by(now + 1ms);
  kept.by(now + 1h);
  last.at(now + 3ms);
  loop.run();
  EXPECT_EQ(fired, "kept moved ");
}

}  // namespace
}  // namespace crowdsnake
