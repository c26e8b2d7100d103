#include <gtest/gtest.h>

#include "server/room/rooms.hpp"
#include "tests/support.hpp"

namespace crowdsnake::server {
namespace {

constexpr Time start{1h};

TEST(Keys, TokenHoldsItsTicketInItsOwnRoomOnlyAndCannotBeAltered) {
  const Keys keys{"one key"};
  const Ticket ticket{~std::uint64_t{0}, 77, 123456, 1, true};
  const std::string token = keys.token_for(ticket, "K7M2XP");

  EXPECT_EQ(Keys{"one key"}.read_token(token, "K7M2XP"), ticket);
  EXPECT_EQ(Keys{"another"}.read_token(token, "K7M2XP"), std::nullopt);
  EXPECT_EQ(keys.read_token(token, ""), std::nullopt);
  for (std::size_t index = 0; index < token.size(); ++index) {
    std::string altered = token;
    altered[index] = altered[index] == '0' ? '1' : '0';
    EXPECT_EQ(keys.read_token(altered, "K7M2XP"), std::nullopt) << index;
  }
}

// Saved remote links depend on this. It is HMAC-SHA-256 of "remote//", under the key stretched by PBKDF2.
TEST(Keys, RemoteKeyIsTheSameInEveryRelease) {
  EXPECT_EQ(Keys{"one key"}.remote_key(""), "050f23098f80799ada1365fcdd7fd854");
}

class RosterTest : public testing::Test {
 protected:
  Player& enter(const Ticket& ticket, Time now = start) { return roster.enter(ticket, capacity.take("10.0.0.1"), now); }
  Player& newcomer() { return enter(roster.issue(++last_id, start)); }
  std::pair<int, int> sizes() { return {roster.ballots().players(0), roster.ballots().players(1)}; }

  Capacity capacity{100, std::nullopt};
  Numbers numbers;
  Roster roster{numbers};
  std::uint64_t last_id = 0;
};

TEST_F(RosterTest, NewcomerJoinsTheSmallerTeamEvenInABurstOfUnusedTickets) {
  roster.set_teams({2});
  std::vector<Ticket> tickets;
  for (std::uint64_t id = 1; id <= 10; ++id) tickets.push_back(roster.issue(id, start));
  for (const Ticket& ticket : tickets) enter(ticket);
  EXPECT_EQ(sizes(), std::pair(5, 5));
  EXPECT_EQ(tickets.back().number, 10);
}

TEST_F(RosterTest, TeamsMoveOnlyOnAChangeOrABalanceAndAsFewAsItTakes) {
  for (int count = 0; count < 9; ++count) roster.ballots().cast(newcomer().seat, Button::up, start);
  EXPECT_EQ(roster.set_teams({2}).size(), 9);
  EXPECT_EQ(roster.ballots().count(start).teams[1].voters(), 4);

  for (const std::uint64_t id : {1, 2, 3, 4}) roster.leave(*roster.find(id), start);
  EXPECT_TRUE(roster.set_teams({2}).empty());
  EXPECT_EQ(roster.set_teams({2, true}).size(), 1);
  EXPECT_EQ(sizes(), std::pair(2, 3));
  roster.set_teams({1});
  EXPECT_EQ(sizes(), std::pair(5, 0));
}

TEST_F(RosterTest, AfterARestartPlayersKeepTheirSideWhoeverReturnsFirst) {
  enter({1, 9, 5, 0, true});
  enter({2, 9, 7, 0, true});
  EXPECT_EQ(roster.team_count(), 1);
  roster.set_teams({2});
  EXPECT_EQ(enter({3, 9, 1, 1, true}).ticket.number, 3);
  EXPECT_EQ(sizes(), std::pair(2, 1));
}

TEST_F(RosterTest, TokenOfTheSecondTeamMakesTwoTeamsUntilADisplayDecides) {
  enter({1, 9, 5, 1, true});
  EXPECT_EQ(roster.team_count(), 2);
  roster.set_teams({1});
  EXPECT_EQ(enter({2, 9, 6, 1, true}).ticket.team, 0);
}

TEST_F(RosterTest, LeaverIsRememberedForTenMinutes) {
  const Ticket from_before_a_restart{1, 9, 500};
  roster.leave(enter(from_before_a_restart), start);
  Player& back = enter(from_before_a_restart, start + 9min);
  EXPECT_EQ(back.ticket.number, 1);
  roster.leave(back, start + 9min);
  EXPECT_EQ(roster.ids_since(start + 8min).size(), 1);
  EXPECT_EQ(roster.ids_since(start + 10min).size(), 0);
  EXPECT_EQ(enter(from_before_a_restart, start + 19min).ticket.number, 2);
}

TEST(Door, SurvivesARestartAndLapsesAfterTenMinutesWithoutADisplay) {
  const TempFolder folder;
  const StateFolder state{folder.path()};
  Door door{state, "", 1000};
  door.lock({1, 2}, 1000);
  door.remove({2}, "10.0.0.9", 1000);
  door.keep(true, 5000);

  Door restarted{state, "", 5599};
  EXPECT_EQ(restarted.refusal_for(1, "10.0.0.1"), nullptr);
  EXPECT_EQ(restarted.refusal_for(2, "10.0.0.1"), &refusal::removed);
  EXPECT_EQ(restarted.refusal_for(1, "10.0.0.9"), &refusal::removed);
  EXPECT_EQ(restarted.refusal_for(std::nullopt, "10.0.0.1"), &refusal::locked);
  EXPECT_FALSE((Door{state, "K7M2XP", 5599}.in_use()));

  restarted.keep(false, 5600);
  EXPECT_FALSE(restarted.in_use());
  EXPECT_FALSE((Door{state, "", 5000}.in_use()));
}

TEST(Rooms, CodedRoomClosesTenMinutesAfterItsDisplayLeft) {
  const TempFolder folder;
  EventLoop loop;
  Services services{loop, {.state_dir = folder.path()}, "key", 10, {{}, 8080, {}}};
  Rooms rooms{services};
  rooms.open("K7M2XP");

  rooms.close_abandoned(Clock::now() + 9min);
  EXPECT_TRUE(rooms.find("K7M2XP"));
  rooms.close_abandoned(Clock::now() + 10min);
  EXPECT_FALSE(rooms.find("K7M2XP"));
  EXPECT_TRUE(rooms.find(""));
}

}  // namespace
}  // namespace crowdsnake::server
