#include <gtest/gtest.h>

#include <algorithm>

#include "server/room/rooms.hpp"
#include "tests/server/fakes.hpp"

namespace crowdsnake::server {
namespace {

TEST(Keys, TokenHoldsItsTicketInItsOwnRoomOnlyAndCannotBeAltered) {
  const Keys keys{"one key"};
  const Ticket ticket{~std::uint64_t{0}, 77, 123456, 1, 2};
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

TEST(Keys, RemoteKeyNamesItsEditionAndCannotBeGivenAnother) {
  const Keys keys{"one key"};
  const std::string renewed = keys.remote_key("K7M2XP", 0xabc);
  EXPECT_TRUE(keys.is_remote_key_of_any_edition(renewed, "K7M2XP"));
  EXPECT_FALSE(keys.is_remote_key_of_any_edition(renewed, ""));
  for (const std::string& forged : {renewed.substr(0, 32), renewed + "0", keys.remote_key("K7M2XP") + "abc"}) {
    EXPECT_FALSE(keys.is_remote_key_of_any_edition(forged, "K7M2XP")) << forged;
  }
}

TEST(RemoteProofs, ProofIsGoodForOneBodyOnceAndOnlyNow) {
  const Keys keys{"one key"};
  const std::string key = keys.remote_key("K7M2XP", 0xabc);
  const auto proof_at = [&](std::int64_t time) {
    const std::string start_of_proof = std::to_string(time) + ".r4.abc.";
    return start_of_proof + hmac_sha256(key, start_of_proof + "body");
  };
  RemoteProofs proofs{keys, 100'000};
  EXPECT_EQ(proofs.key_behind(proof_at(100'000), "K7M2XP", "body"), key);
  EXPECT_EQ(proofs.key_behind(proof_at(100'000), "K7M2XP", "other"), std::nullopt);
  EXPECT_EQ(proofs.key_behind(proof_at(100'000), "", "body"), std::nullopt);
  EXPECT_EQ(proofs.key_behind("...", "K7M2XP", "body"), std::nullopt);

  EXPECT_FALSE(proofs.use(proof_at(99'999), 100'000));
  EXPECT_FALSE(proofs.use(proof_at(130'001), 100'000));
  EXPECT_TRUE(proofs.use(proof_at(101'000), 100'000));
  EXPECT_FALSE(proofs.use(proof_at(130'001), 130'001));
  EXPECT_FALSE(proofs.use(proof_at(101'000), 131'000));
  EXPECT_FALSE(proofs.use(proof_at(101'000), 131'001));
}

class RosterTest : public testing::Test {
 protected:
  Player& enter(const Ticket& ticket, Time now = start) { return roster.enter(ticket, {"10.0.0.1"}, {}, now); }
  Player& newcomer() { return enter(roster.issue(++last_id, start)); }
  std::pair<int, int> sizes() { return {roster.ballots().players(0), roster.ballots().players(1)}; }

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
  enter({1, 9, 5, 0, 2});
  enter({2, 9, 7, 0, 2});
  EXPECT_EQ(roster.team_count(), 1);
  roster.set_teams({2});
  EXPECT_EQ(enter({3, 9, 1, 1, 2}).ticket.number, 3);
  EXPECT_EQ(sizes(), std::pair(2, 1));
}

TEST_F(RosterTest, TokenOfTheSecondTeamMakesTwoTeamsUntilADisplayDecides) {
  enter({1, 9, 5, 1, 2});
  EXPECT_EQ(roster.team_count(), 2);
  roster.set_teams({1});
  EXPECT_EQ(roster.team_of(enter({2, 9, 6, 1, 2}).ticket), 0);
  EXPECT_EQ(roster.ballots().players(0), 2);
}

TEST_F(RosterTest, PlayersWhoWereAwayWhileTheTeamsWereDealtReturnToEvenOnes) {
  std::vector<Ticket> tickets(10);
  for (Ticket& ticket : tickets) ticket = newcomer().ticket;
  for (const Ticket& ticket : tickets) roster.leave(*roster.find(ticket.id), start);
  roster.set_teams({2});
  for (const Ticket& ticket : tickets) enter(ticket);
  EXPECT_EQ(sizes(), std::pair(5, 5));
}

TEST_F(RosterTest, AnyNumberOfTeamsIsEvenAfterEachChangeAndNobodyMovesInVain) {
  Random random{14};
  for (int step = 0; step < 300; ++step) {
    for (int count = random.below(12); count > 0; --count) newcomer();
    for (int count = random.below(12); count > 0 && !roster.players().empty(); --count) {
      roster.leave(roster.players().begin()->second, start);
    }
    const int teams = 1 + random.below(max_teams);
    roster.set_teams({teams, true});

    std::vector<int> counted(teams);
    for (const auto& [id, player] : roster.players()) ++counted.at(roster.team_of(player.ticket));
    for (int team = 0; team < teams; ++team) ASSERT_EQ(roster.ballots().players(team), counted[team]);
    ASSERT_LE(std::ranges::max(counted) - std::ranges::min(counted), 1) << step;
    ASSERT_TRUE(roster.set_teams({teams, true}).empty());
  }
}

TEST_F(RosterTest, TokenHoldsTheLastOfTheMostTeamsAcrossARestart) {
  const Keys keys{"one key"};
  const Ticket ticket{1, 9, 5, max_teams - 1, max_teams};
  EXPECT_EQ(enter(keys.read_token(keys.token_for(ticket, ""), "").value_or(Ticket{})).ticket.team, max_teams - 1);
  roster.set_teams({max_teams});
  EXPECT_EQ(roster.ballots().players(max_teams - 1), 1);
}

TEST_F(RosterTest, LeaverIsRememberedForTenMinutes) {
  const Ticket from_before_a_restart{1, 9, 500};
  roster.leave(enter(from_before_a_restart), start);
  Player& back = enter(from_before_a_restart, start + 9min);
  EXPECT_EQ(back.ticket.number, 1);
  roster.leave(back, start + 9min);
  EXPECT_EQ(enter(from_before_a_restart, start + 19min).ticket.number, 2);
}

TEST(Rooms, CodedRoomClosesTenMinutesAfterItsDisplayLeft) {
  ManualScheduler scheduler;
  TestServer server{scheduler};
  Rooms rooms{server.services};
  rooms.open("K7M2XP");

  scheduler.advance(9min);
  EXPECT_TRUE(rooms.find("K7M2XP"));
  scheduler.advance(1min);
  EXPECT_FALSE(rooms.find("K7M2XP"));
  EXPECT_TRUE(rooms.find(""));
}

TEST(Room, DisplayWhoseWorldsStopIsTakenForGoneUntilTheyResume) {
  ManualScheduler scheduler;
  TestServer server{scheduler};
  Room room{server.services, "", [] {}};
  FakeSocket display;
  room.attach_display(display, "127.0.0.1");
  const auto phase = [&] { return std::get<Status>(decode(*room.latest(false).status.text)).phase; };
  for (int count = 0; count < 30; ++count) room.show(World{}, "{}");

  scheduler.advance(1900ms);
  EXPECT_EQ(phase(), Phase::lobby);
  scheduler.advance(100ms);
  EXPECT_EQ(phase(), Phase::waiting);
  EXPECT_EQ(std::get<Error>(decode(*room.obey({Command::Name::start}).text)).code, "no_display");
  room.show(World{}, "{}");
  EXPECT_FALSE(room.obey({Command::Name::start}));
}

}  // namespace
}  // namespace crowdsnake::server
