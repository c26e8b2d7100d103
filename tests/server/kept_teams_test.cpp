// Teams across a round in which all steer one snake.
#include <gtest/gtest.h>

#include <map>

#include "server/room/roster.hpp"

namespace crowdsnake::server {
namespace {

class KeptTeamsTest : public testing::Test {
 protected:
  // Leaves teams of 3, 1, 3 and 3, which a new deal would not give. Player 10 has picked theirs.
  KeptTeamsTest() {
    roster.set_teams({4});
    for (std::uint64_t id = 1; id <= 12; ++id) enter(roster, roster.issue(id, {}));
    roster.pick(*roster.find(10), 3);
    for (const std::uint64_t id : {2, 4}) roster.leave(*roster.find(id), {});
  }

  static Player& enter(Roster& into, const Ticket& ticket) { return into.enter(ticket, {"10.0.0.9"}, {}, {}); }

  std::map<std::uint64_t, int> teams() const {
    std::map<std::uint64_t, int> all;
    for (const auto& [id, player] : roster.players()) all[id] = roster.team_of(player.ticket);
    return all;
  }

  Numbers numbers;
  Roster roster{numbers};
};

TEST_F(KeptTeamsTest, PlayersKeepTheirTeamsAcrossARoundWithOneSnake) {
  const auto before = teams();
  const Tally counts = roster.ballots().count({});
  roster.set_teams({1});
  roster.set_teams({1, true});
  EXPECT_EQ(roster.ballots().players(0), 10);
  for (const auto& [id, team] : teams()) EXPECT_EQ(team, 0);

  EXPECT_EQ(roster.set_teams({4}).size(), 10);
  EXPECT_EQ(teams(), before);
  EXPECT_EQ(roster.ballots().count({}), counts);
}

TEST_F(KeptTeamsTest, SoDoThoseWhoReturnDuringItOrAfterIt) {
  const auto before = teams();
  const Ticket early = roster.find(3)->ticket;
  roster.leave(*roster.find(3), {});
  roster.set_teams({1});
  EXPECT_EQ(roster.team_of(enter(roster, early).ticket), 0);
  const Ticket late = roster.find(7)->ticket;
  roster.leave(*roster.find(7), {});
  roster.set_teams({4});
  enter(roster, late);
  EXPECT_EQ(teams(), before);
}

TEST_F(KeptTeamsTest, TicketsKeepTheTeamsOverARestartDuringIt) {
  const auto before = teams();
  roster.set_teams({1});
  for (const bool display_is_first : {true, false}) {
    Roster restarted{numbers};
    if (display_is_first) restarted.set_teams({1});
    for (const auto& [id, player] : roster.players()) enter(restarted, player.ticket);
    restarted.set_teams({1});
    EXPECT_EQ(restarted.ballots().players(0), 10);
    restarted.set_teams({4});
    for (const auto& [id, team] : before) EXPECT_EQ(restarted.find(id)->ticket.team, team);
  }
}

TEST_F(KeptTeamsTest, NewcomersOfThatRoundFillTheSmallestTeam) {
  auto expected = teams();
  roster.set_teams({1});
  for (const std::uint64_t id : {20, 21}) {
    enter(roster, roster.issue(id, {}));
    expected[id] = 1;
  }
  roster.set_teams({4});
  EXPECT_EQ(teams(), expected);
}

TEST_F(KeptTeamsTest, AnotherCountOrABalanceAfterItEvensTheTeams) {
  for (const Teams deal : {Teams{4, true}, Teams{2}}) {
    roster.set_teams({1});
    roster.set_teams(deal);
    for (int team = 0; team < deal.count; ++team) EXPECT_NEAR(roster.ballots().players(team), 10.0 / deal.count, 0.5);
  }
}

}  // namespace
}  // namespace crowdsnake::server
