#include <gtest/gtest.h>

#include "server/access/rate_limit.hpp"
#include "server/http/target.hpp"
#include "server/network/join_urls.hpp"
#include "server/transport/listener.hpp"
#include "server/transport/liveness.hpp"
#include "server/transport/lone_bytes.hpp"
#include "shared/base/random.hpp"

namespace crowdsnake::server {
namespace {

using Addresses = std::vector<std::string>;

TEST(Interfaces, WifiComesBeforeDockerAndAVpn) {
  EXPECT_EQ(rank_addresses({{"docker0", "172.17.0.1"},
                            {"tun0", "10.8.0.6", true},
                            {"br-3f2a", "172.18.0.1"},
                            {"enp0s31f6", "10.20.0.7"},
                            {"lo", "127.0.0.1"},
                            {"wlp2s0", "fe80::1"},
                            {"wlp2s0", "192.168.1.20"}}),
            (Addresses{"192.168.1.20", "10.20.0.7", "10.8.0.6", "172.17.0.1", "172.18.0.1"}));
}

TEST(Interfaces, RealNetworkWinsAmongAllKindsOfVirtualOnes) {
  for (const Interface& decoy : std::vector<Interface>{{"vboxnet0", "192.168.56.1"},
                                                       {"virbr0", "192.168.122.1"},
                                                       {"vmnet8", "192.168.9.1"},
                                                       {"tailscale0", "100.101.1.2"},
                                                       {"wg0", "10.6.0.2"},
                                                       {"office", "10.6.0.2", true},
                                                       {"utun3", "10.9.0.2"},
                                                       {"bridge100", "192.168.64.1"},
                                                       {"wlan1", "169.254.3.4"}}) {
    EXPECT_EQ(rank_addresses({decoy, {"en0", "172.17.4.9"}}).front(), "172.17.4.9") << decoy.name;
  }
}

Interface on_windows(const std::string& address, Adapter adapter) {
  return {"Ethernet 2", address, false, "", adapter};
}

Interface wsl_switch() {
  return on_windows("172.27.96.1", {Adapter::Medium::ethernet, "Hyper-V Virtual Ethernet Adapter", false, false});
}

TEST(Interfaces, OnWindowsTheAdapterDecidesAndNotItsName) {
  using enum Adapter::Medium;
  EXPECT_EQ(
      rank_addresses({wsl_switch(), on_windows("10.8.0.6", {other, "Some Maker's Adapter", false, true}),
                      on_windows("10.9.0.6", {ethernet, "TAP-Windows Adapter V9", true, true}),
                      on_windows("169.254.3.4", {ethernet, "USB GbE Family Controller", true, false}),
                      on_windows("10.20.0.8", {ethernet, "Hyper-V Virtual Ethernet Adapter #2", false, true}),
                      on_windows("192.168.137.1", {wifi, "Microsoft Wi-Fi Direct Virtual Adapter", false, false}),
                      on_windows("10.20.0.7", {ethernet, "PCIe GbE Family Controller", true, true}),
                      on_windows("192.168.1.20", {wifi, "Wi-Fi 6 AX201 160MHz", true, false})}),
      (Addresses{"192.168.1.20", "10.20.0.7", "192.168.137.1", "10.20.0.8", "169.254.3.4", "10.8.0.6", "10.9.0.6"}));
}

TEST(Interfaces, OnWindowsVirtualMachinesAloneAreNoNetwork) {
  const Adapter host_only{Adapter::Medium::ethernet, "VirtualBox Host-Only Ethernet Adapter", true, false};
  EXPECT_EQ(rank_addresses({wsl_switch(), on_windows("192.168.56.1", host_only)}), Addresses{});
}

TEST(JoinUrls, FollowTheMachineToAnotherNetwork) {
  std::vector<Interface> interfaces{{"wlan0", "192.168.1.20"}};
  Networks networks{[&] { return interfaces; }, {}};
  JoinUrls urls{{}, 8080, networks};
  EXPECT_EQ(urls.local_urls("", Time{1s}), Addresses{"http://192.168.1.20:8080/"});
  interfaces = {{"wlan0", "10.0.0.5"}};
  EXPECT_EQ(urls.local_urls("K7M2XP", Time{3s}), Addresses{"http://10.0.0.5:8080/r/K7M2XP/"});
}

TEST(JoinUrls, BindAddressIsTheOnlyOne) {
  Networks networks{[] { return std::vector<Interface>{{"wlan0", "192.168.1.20"}}; }, {}};
  JoinUrls urls{{.bind = "::1"}, 8080, networks};
  EXPECT_EQ(urls.local_urls("", Time{1s}), Addresses{"http://[::1]:8080/"});
}

// It only takes a port: nothing is accepted or sent.
TEST(Listener, WithNoOptionsListensOnAllInterfacesAndMovesOnFromATakenPort) {
  EventLoop loop;
  const Listener first{loop, {}};
  const Listener second{loop, {}};
  EXPECT_TRUE(first.address() == "::" || first.address() == "0.0.0.0") << first.address();
  EXPECT_GE(first.port(), 8080);
  EXPECT_GT(second.port(), first.port());
  EXPECT_THROW((Listener{loop, {.port = first.port()}}), std::runtime_error);
}

TEST(Target, NamesRoomAndQuery) {
  const Target target = parse_target("//r/k7m2xp/ws/play?watch=1&token=ab&take=0");
  EXPECT_EQ(target.kind, Target::Kind::player_socket);
  EXPECT_EQ(target.room, "K7M2XP");
  EXPECT_EQ(target.token, "ab");
  EXPECT_TRUE(target.watch);
  EXPECT_FALSE(target.take);
  EXPECT_EQ(parse_target(std::string_view{"/play?token=ab HTTP/1.1"}.substr(0, 14)).token, "ab");
  EXPECT_EQ(parse_target("/?from=an|app%").kind, Target::Kind::pad);
  for (const char* text : {"", "*", "/r/", "/r/short/", "/r/K7M2XP/metrics", "/../host-key"}) {
    EXPECT_EQ(parse_target(text).kind, Target::Kind::unknown) << text;
  }
}

TEST(Target, AddressAsPeopleTypeItLeadsToThePageThatTheyMeant) {
  for (const auto& [typed, way_out] :
       std::vector<std::pair<std::string_view, std::string_view>>{{"/K7M2XP", "r/K7M2XP/"},
                                                                  {"/k7m-2xp/", "../r/K7M2XP/"},
                                                                  {"/K7M%202XP/Watch", "../r/K7M2XP/watch"},
                                                                  {"/r/k7m2xp", "K7M2XP/"},
                                                                  {"/R/k7m2xp", "../r/K7M2XP/"},
                                                                  {"/r/K7M2XP/).", "../K7M2XP/"},
                                                                  {"/r/K7M2XP//remote/", "../../../K7M2XP/remote"},
                                                                  {"/watch/?transparent", "../watch?transparent"},
                                                                  {"/Remote", "remote"},
                                                                  {"/index.html", "./"},
                                                                  {"/%20", "./"}}) {
    const Target target = parse_target(typed);
    EXPECT_EQ(target.kind, Target::Kind::misspelt) << typed;
    EXPECT_EQ(target.way_out, way_out) << typed;
  }
  EXPECT_EQ(parse_target("/r/ABC/").way_out, "../../?lost");
}

TEST(Target, MayBeAWholeUrl) {
  const Target target = parse_target("HTTP://example.org:8080/r/K7M2XP/invite?token=a");
  EXPECT_EQ(target.kind, Target::Kind::invite);
  EXPECT_EQ(target.authority, "example.org:8080");
  EXPECT_EQ(parse_target("http://example.org").kind, Target::Kind::pad);
  EXPECT_EQ(parse_target("ftp://example.org/").kind, Target::Kind::unknown);
}

TEST(MessageLimit, AllowsABurstOf300AndThen100ASecond) {
  MessageLimit limit;
  const auto allowed_at = [&](Time now) {
    int count = 0;
    while (limit.allow(now)) ++count;
    return count;
  };
  EXPECT_EQ(allowed_at(Time{100s}), 300);
  EXPECT_EQ(allowed_at(Time{101s}), 100);
  EXPECT_EQ(allowed_at(Time{200s}), 300);
}

TEST(Liveness, PingMayTravelWithAHeartbeatBeforeItIsDue) {
  const Liveness liveness{Time{10s}};
  EXPECT_FALSE(liveness.may_ping_early(Time{19500ms}));
  EXPECT_TRUE(liveness.may_ping_early(Time{29s}));
  EXPECT_FALSE(liveness.is_ping_due(Time{29s}));
  EXPECT_TRUE(liveness.is_ping_due(Time{30s}));
}

TEST(Liveness, PlayerWhoVotesNeedsNoPingButAWatcherDoes) {
  Liveness liveness{Time{10s}};
  liveness.hear(Time{35s});
  EXPECT_FALSE(liveness.may_ping_early(Time{44s}));
  EXPECT_FALSE(liveness.is_dead(Time{64s}));
  liveness.watch();
  liveness.hear(Time{64s});
  EXPECT_TRUE(liveness.is_ping_due(Time{64s}));
  EXPECT_TRUE(liveness.is_dead(Time{65s}));
}

std::string frame(int kind, std::string_view payload, Random& random) {
  std::string bytes{static_cast<char>(kind), static_cast<char>(0x80 + payload.size())};
  while (bytes.size() < 6) bytes += static_cast<char>(random.below(256));
  for (std::size_t index = 0; index < payload.size(); ++index) {
    bytes += static_cast<char>(payload[index] ^ bytes[2 + index % 4]);
  }
  return bytes;
}

TEST(LoneBytes, FindsVotesBetweenOtherWholeFrames) {
  Random random{1};
  LoneBytes finder;
  EXPECT_EQ(finder.find_in(frame(0x81, "9", random)), '9');
  EXPECT_EQ(finder.find_in(frame(0x8A, "1", random)), std::nullopt);
  EXPECT_EQ(finder.find_in(frame(0x81, "\xff", random)), std::nullopt);
  EXPECT_EQ(finder.find_in(frame(0xC1, "1", random)), std::nullopt);
  EXPECT_EQ(finder.find_in(frame(0x81, "1", random) + frame(0x81, "{}", random)), std::nullopt);
  EXPECT_EQ(finder.find_in(frame(0x82, "O", random)), 'O');
}

TEST(LoneBytes, NeverTakesAPartOfAMessageForAVote) {
  Random random{2};
  const std::string vote = frame(0x81, "1", random);
  const std::string disguised = std::string{"\x81\x8e\0\0\0\0", 6} + vote + vote;
  for (const std::string& start : {disguised.substr(0, 6), disguised.substr(0, 13), frame(0x01, "ab", random),
                                   vote + vote.front(), std::string{"\x81\xfe\0\x7e\0\0\0\0", 8}}) {
    LoneBytes finder;
    EXPECT_EQ(finder.find_in(start), std::nullopt);
    EXPECT_EQ(finder.find_in(vote), std::nullopt);
  }
}

TEST(Liveness, ReaderWhoAnswersEverLaterLags) {
  Liveness liveness{Time{10s}};
  liveness.watch();
  const std::string first = liveness.ping(Time{11s});
  EXPECT_FALSE(liveness.is_lagging(Time{12s}));
  liveness.ping(Time{12s});
  const std::string third = liveness.ping(Time{13s});
  liveness.pong(first, Time{13500ms});
  EXPECT_TRUE(liveness.is_lagging(Time{13500ms}));
  liveness.pong(third, Time{13600ms});
  EXPECT_FALSE(liveness.is_lagging(Time{20s}));
  EXPECT_FALSE(liveness.is_dead(Time{43s}));
  EXPECT_TRUE(liveness.is_dead(Time{44s}));
}

}  // namespace
}  // namespace crowdsnake::server
