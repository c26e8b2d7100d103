#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "server/access/capacity.hpp"
#include "server/room/address_limit.hpp"
#include "server/room/leavers.hpp"
#include "shared/base/random.hpp"
#include "tests/support.hpp"

namespace crowdsnake::server {
namespace {

using Use = Capacity::Use;
class Hall final : public Capacity::Holder {
 public:
  explicit Hall(int total, std::optional<int> per_address = std::nullopt) : capacity_(total, per_address) {}

  // Returns how many got in.
  int enter(Use use, const Origin& origin, int count = 1) {
    int entered = 0;
    for (; entered < count && capacity_.refusal_for(use, origin) == nullptr; ++entered) {
      ++last_id_;
      Capacity::Place place = capacity_.take(use, origin, *this, last_id_);
      guests_[last_id_] = {use, origin.address, std::move(place)};
    }
    return entered;
  }

  void evict(std::uint64_t id) override { guests_.erase(id); }

  int count(Use use, const std::string& address = "") const {
    return static_cast<int>(std::ranges::count_if(guests_, [&](const auto& guest) {
      return guest.second.use == use && (address.empty() || guest.second.address == address);
    }));
  }

 private:
  struct Guest {
    Use use;
    std::string address;
    Capacity::Place place;
  };

  Capacity capacity_;
  std::uint64_t last_id_ = 0;
  std::map<std::uint64_t, Guest> guests_;
};

TEST(Capacity, NewcomersTakePlacesFromWhoeverHoldsOverHalfUntilItHoldsHalf) {
  Hall hall{100};
  EXPECT_EQ(hall.enter(Use::player, {"10.0.0.1"}, 200), 100);
  EXPECT_EQ(hall.enter(Use::player, {"10.0.0.2"}, 20), 20);
  EXPECT_EQ(hall.enter(Use::player, {"10.0.0.3"}, 200), 30);
  EXPECT_EQ(hall.enter(Use::player, {"10.0.0.1"}), 0);
  EXPECT_EQ(hall.count(Use::player, "10.0.0.1"), 50);
}

TEST(Capacity, OneSubscribersIpv6AddressesAndOneConnectionsPlayersEachCountAsOne) {
  Hall by_network{10};
  for (int host = 0; host < 10; ++host) by_network.enter(Use::player, {"2001:db8::" + std::to_string(host)});
  EXPECT_EQ(by_network.enter(Use::player, {"2001:db8::ff"}), 0);
  EXPECT_EQ(by_network.enter(Use::player, {"2001:db8:1::1"}), 1);

  Hall by_connection{10};
  EXPECT_EQ(by_connection.enter(Use::player, {.address = "10.0.0.1", .connection = 7}, 20), 10);
  EXPECT_EQ(by_connection.enter(Use::player, {"10.0.0.1"}, 20), 5);
}

TEST(Capacity, TwoAddressesDoNotTakeTheLastPlaceFromEachOtherInTurn) {
  Hall hall{3};
  hall.enter(Use::player, {"10.0.0.1"}, 3);
  EXPECT_EQ(hall.enter(Use::player, {"10.0.0.2"}, 3), 1);
}

void compare_with_and_without_watchers(Random random) {
  constexpr int total = 12;
  Hall with_watchers{total, 8};
  Hall without{total, 8};
  for (int step = 0; step < 60; ++step) {
    const Origin origin{"10.0.0." + std::to_string(random.below(3))};
    if (random.below(3) == 0) {
      ASSERT_EQ(with_watchers.enter(Use::player, origin), without.enter(Use::player, origin));
    } else {
      with_watchers.enter(Use::watcher, origin);
    }
    ASSERT_EQ(with_watchers.count(Use::player), without.count(Use::player));
    ASSERT_LE(with_watchers.count(Use::player) + with_watchers.count(Use::watcher), total);
  }
}

TEST(Capacity, WatchersNeverCostAPlayerAPlace) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    compare_with_and_without_watchers(Random{seed});
  }
}

class AddressLimitTest : public testing::Test {
 protected:
  void add(const std::string& address, int count = 1) {
    for (; count > 0; --count) over = limit.add(address, start);
  }

  void add_three_phones() {
    for (const char* address : {"192.168.1.101", "192.168.1.102", "192.168.1.103"}) add(address);
  }

  Networks networks{[] {
                      return std::vector<Interface>{{"wlan0", "192.168.1.20", false, "255.255.255.0"},
                                                    {"wlan0", "fe80::20", false, "ffff:ffff:ffff:ffff::"},
                                                    {"docker0", "172.17.0.1", false, "255.255.0.0"}};
                    },
                    {"192.168.1.2"}};
  AddressLimit limit{networks, [](const std::string& address) { return address == "192.168.1.3"; }};
  std::vector<std::string> over;
};

TEST_F(AddressLimitTest, HoldsOnceThreeOtherAddressesHavePlayersAndForThoseWhoCameBefore) {
  add("192.168.1.66", 9);
  add("192.168.1.101");
  add("192.168.1.102", 2);
  EXPECT_FALSE(limit.is_reached("192.168.1.66"));
  add("192.168.1.103");
  EXPECT_EQ(over, std::vector<std::string>{"192.168.1.66"});
  EXPECT_TRUE(limit.is_reached("192.168.1.66"));
  EXPECT_FALSE(limit.is_reached("192.168.1.102"));
  limit.remove("192.168.1.101");
  EXPECT_FALSE(limit.is_reached("192.168.1.66"));
}

TEST_F(AddressLimitTest, SparesAddressesThatAHallMayShare) {
  add_three_phones();
  for (const char* address :
       {"192.168.1.20", "192.168.1.2", "192.168.1.3", "192.168.2.7", "172.17.0.2", "2001:db8::1"}) {
    add(address, 10);
    EXPECT_FALSE(limit.is_reached(address)) << address;
  }
}

TEST_F(AddressLimitTest, IsNotDodgedByIpv6OnTheSameNetwork) {
  add_three_phones();
  add("fe80::66", 4);
  EXPECT_TRUE(limit.is_reached("fe80::66"));
}

TEST_F(AddressLimitTest, CountsAWaitingPadOnceUntilItGivesUp) {
  add_three_phones();
  add("192.168.1.66", 4);
  for (const std::uint64_t waiter : {1, 2, 1}) limit.note_waiting("192.168.1.66", waiter, start);
  limit.note_waiting("192.168.1.66", 1, start + 5s);
  EXPECT_EQ(limit.waiting(start + 9s).at("192.168.1.66"), 2);
  EXPECT_EQ(limit.waiting(start + 10s).at("192.168.1.66"), 1);
  EXPECT_TRUE(limit.waiting(start + 15s).empty());
}

class LeaversTest : public testing::Test {
 protected:
  // Returns the last one's id.
  std::uint64_t leave(int count, Duration stay, int company = 1) {
    for (; count > 0; --count) leavers.add({{++last_id}, "10.0.0.1", {}, company, stay, start});
    return last_id;
  }

  std::set<std::uint64_t> admitted(int present) {
    std::set<std::uint64_t> ids;
    leavers.judge_for_lock([present](const std::string& /*address*/) { return present; }, start,
                           [&](const Ticket& ticket, bool may_return) {
                             if (may_return) ids.insert(ticket.id);
                           });
    return ids;
  }

  Leavers leavers;
  std::uint64_t last_id = 0;
};

TEST_F(LeaversTest, LockAdmitsASleeperButNotTokensCollectedInTurnAtItsAddress) {
  const std::uint64_t sleeper = leave(1, 20s, 31);
  leave(20'000, 2ms, 31);
  EXPECT_EQ(admitted(30), std::set{sleeper});
}

TEST_F(LeaversTest, LockAdmitsAHallWhoseNetworkDropped) {
  for (int company = 200; company > 0; --company) leave(1, 500ms, company);
  EXPECT_EQ(admitted(0).size(), 200);
}

TEST_F(LeaversTest, AddressIsSuspectWhileItHasHadMoreBriefVisitsThanItHasPlayers) {
  leave(100, 5s);
  EXPECT_FALSE(leavers.is_suspect("10.0.0.1", 0));
  const std::uint64_t last = leave(31, 2ms);
  EXPECT_TRUE(leavers.is_suspect("10.0.0.1", 30));
  EXPECT_FALSE(leavers.is_suspect("10.0.0.2", 0));
  leavers.take(last, start);
  EXPECT_FALSE(leavers.is_suspect("10.0.0.1", 30));
}

TEST_F(LeaversTest, RemovalTakesAlongTheTokensOfAnAddressThatIsNoHall) {
  leave(50, 5s, 50);
  EXPECT_TRUE(leavers.forget_collected("10.0.0.1", 300).empty());
  EXPECT_EQ(leavers.forget_collected("10.0.0.1", 0).size(), 50);
  EXPECT_TRUE(admitted(0).empty());
}

TEST(Waves, EndAtAPauseAndKeepBrowsersApart) {
  Waves waves;
  const Origin script{"10.0.0.1", 1};
  EXPECT_EQ(waves.arrive(script, 1, start)->id, 1);
  EXPECT_EQ(waves.arrive({"10.0.0.1", 2}, 2, start + 100ms)->id, 2);
  EXPECT_EQ(waves.arrive(script, 3, start + 200ms)->id, 1);
  EXPECT_EQ(waves.arrive(script, 4, start + 451ms)->id, 4);
}

}  // namespace
}  // namespace crowdsnake::server
