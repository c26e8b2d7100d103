#include "server/room/door.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "server/room/door_record.hpp"
#include "shared/base/random.hpp"
#include "tests/support.hpp"

namespace crowdsnake::server {
namespace {

DoorRecord removal_of(Stamp stamp, std::set<std::uint64_t> ids, std::optional<std::string> address = std::nullopt) {
  DoorRecord change;
  change.removals[stamp] = {.whom = {.address = std::move(address)}, .ids = std::move(ids)};
  return change;
}

TEST(Door, SurvivesARestartAndLapsesAfterTenMinutesWithoutADisplay) {
  const TempFolder folder;
  const auto file = folder.path() / "main.json";
  Door door{file, 1000};
  door.apply({.locked_at = 1, .admitted = {1, 2}});
  door.apply(removal_of(2, {2}, "10.0.0.9"));
  door.save(1000);
  door.keep(true, 5000);

  Door restarted{file, 5599};
  EXPECT_EQ(restarted.refusal_for(Ticket{1}, "10.0.0.1"), nullptr);
  EXPECT_EQ(restarted.refusal_for(Ticket{2}, "10.0.0.1"), &refusal::removed);
  EXPECT_EQ(restarted.refusal_for(Ticket{1}, "10.0.0.9"), &refusal::removed);
  EXPECT_EQ(restarted.refusal_for(std::nullopt, "10.0.0.1"), &refusal::locked);

  restarted.keep(false, 5600);
  EXPECT_TRUE(restarted.record() == DoorRecord{.display_seen = 5600});
  EXPECT_FALSE(exists(file));
}

TEST(Door, LockGoesByTheTimeAndTheRunOfNumbersInAToken) {
  const TempFolder folder;
  Door door{folder.path() / "main.json", 1000};
  constexpr Stamp lock = 1000h / 1us;
  door.apply({.locked_at = lock, .epochs = {7}, .unadmitted = {2}});
  const auto admits = [&](std::uint64_t id, std::uint32_t epoch, Duration age, bool has_own_number = false) {
    return door.refusal_for(Ticket{.id = id, .epoch = epoch, .seen = lock - age / 1us}, "", has_own_number) == nullptr;
  };
  EXPECT_TRUE(admits(1, 7, 12min));
  EXPECT_FALSE(admits(1, 7, 14min));
  EXPECT_FALSE(admits(1, 8, 1s));
  EXPECT_TRUE(admits(1, 8, 1s, true));
  EXPECT_FALSE(admits(2, 7, 1s));
  EXPECT_TRUE(admits(2, 7, -1s));
}

TEST(Door, RenewalNeverLapses) {
  const TempFolder folder;
  const auto file = folder.path() / "main.json";
  Door door{file, 1000};
  door.apply({.locked_at = 1, .renewed_at = 7});
  door.save(1000);
  EXPECT_FALSE((Door{file, 9000}.is_locked()));
  EXPECT_EQ((Door{file, 90'000}.record().renewed_at), 7);
}

TEST(Door, FileOfVersion1OpensWholeAndSurvivesBeingSavedAgain) {
  const TempFolder folder;
  const auto file = folder.path() / "main.json";
  std::ofstream{file} << R"({"type":"door","version":1,"locked":true,"admitted":[1,2,18446744073709551615],)"
                      << R"("removed":[2],"removed_addresses":["10.0.0.8","10.0.0.9"],"display_seen":1000,"stamp":0})";
  Door{file, 1100}.save(1100);

  const Door door{file, 1200};
  EXPECT_EQ(door.refusal_for(Ticket{~std::uint64_t{0}}, "10.0.0.1"), nullptr);
  EXPECT_EQ(door.refusal_for(Ticket{2}, "10.0.0.1"), &refusal::removed);
  EXPECT_EQ(door.refusal_for(Ticket{3}, "10.0.0.1"), &refusal::locked);
  EXPECT_TRUE(door.is_removed("10.0.0.8") && door.is_removed("10.0.0.9"));
}

DoorRecord random_change(Random& random, Stamp stamp) {
  const std::uint64_t id = random.below(20);
  DoorRecord change;
  switch (random.below(6)) {
    case 0: return {.locked_at = stamp, .epochs = {id}, .admitted = {id, id + 1}, .unadmitted = {id + 2}};
    case 1: return {.unlocked_at = stamp};
    case 2: return removal_of(1 + random.below(static_cast<int>(stamp)), {id});
    case 3: change.removals[1 + random.below(static_cast<int>(stamp))].undone = true; return change;
    case 4: return {.shared_addresses = {std::to_string(id)}};
    default: return {.renewed_at = stamp};
  }
}

DoorRecord merged(const std::vector<DoorRecord>& changes) {
  DoorRecord door;
  for (const DoorRecord& change : changes) merge(door, change);
  return door;
}

void split_changes_and_exchange(Random random) {
  std::vector<DoorRecord> all;
  std::array<DoorRecord, 2> doors;
  for (Stamp stamp = 1; stamp <= 12; ++stamp) {
    all.push_back(random_change(random, stamp));
    merge(doors[random.below(2)], all.back());
  }
  const DoorRecord first = doors[0];
  for (const DoorRecord& part : split(doors[1], 2)) merge(doors[0], part);
  merge(doors[1], first);
  ASSERT_TRUE(doors[0] == doors[1]);

  const DoorRecord in_order = merged(all);
  ASSERT_TRUE(digest_of(doors[0]) == digest_of(in_order));
  ASSERT_TRUE(doors[0].removals == in_order.removals);
  ASSERT_TRUE(std::ranges::includes(doors[0].admitted, in_order.admitted));
}

TEST(DoorRecord, ServersThatHeardDifferentChangesAgreeOnceTheyExchangeDoors) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    SCOPED_TRACE(seed);
    split_changes_and_exchange(Random{seed});
  }
}

}  // namespace
}  // namespace crowdsnake::server
