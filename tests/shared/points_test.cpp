
#include <algorithm>

#include "shared/crowd/crowd.hpp"
#include "shared/game/round.hpp"
#include "tests/shared/judged_box.hpp"
#include "tests/shared/properties.hpp"

namespace crowdsnake {
namespace {

using enum Direction;
using Points = JudgedBox;
using Awards = JudgedBox;

TEST_F(Points, AreTenASecondTimesTheMerit) {
  const Seat straight = join_holding(up);
  const Seat slanted = join_holding(up_left);
  play(10s);
  EXPECT_EQ(score_of(straight).points(), 100);
  EXPECT_EQ(score_of(slanted).points(), 71);
}

TEST_F(Points, NeverShowBelowZero) {
  const Seat seat = join_holding(down);
  play(2s);
  EXPECT_EQ(score_of(seat).points(), 0);
}

TEST_F(Points, VotingFasterGainsNothing) {
  const Seat calm = join_holding(up);
  const Seat frantic = box.join(0);
  for (int world = 0; world < 200; ++world) {
    for (int press = 0; press < 5; ++press) {
      let_go(frantic);
      hold(frantic, up);
    }
    merits = food_toward(all_directions[world % 3]);
    play(world_period);
  }
  EXPECT_GT(score_of(calm).points(), 50);
  EXPECT_NEAR(score_of(frantic).merit_seconds, score_of(calm).merit_seconds, 1e-9);
  EXPECT_NEAR(box.account_of(frantic).record.mean, box.account_of(calm).record.mean, 1e-4);
}

TEST_F(Points, OnAStreamComeHalfFromTheWorldThatPlayersSee) {
  const Seat seat = join_holding(up);
  merits.delay = 2s;
  play(2s - world_period);
  EXPECT_EQ(score_of(seat).points(), 0);

  merits.teams = food_toward(left).teams;
  play(5s);
  EXPECT_EQ(score_of(seat).points(), 10);
}

TEST_F(Points, AreClearedWithoutTheRecord) {
  const Seat seat = join_holding(up);
  play(5100ms);
  box.clear_scores();
  EXPECT_EQ(score_of(seat), Score{});
  EXPECT_TRUE(box.account_of(seat).record.is_good());
}

TEST_F(Awards, FirstTurnGoesToOneGoodVoterAfterEachMeal) {
  const Seat first = join_holding(up);
  const Seat second = join_holding(up);
  const Seat already_right = join_holding(up_right);
  const Seat poor = join_holding(down);
  play(4s);
  merits = food_toward(right);
  merits.teams[0].meals = 1;
  judge();

  hold(second, left);
  for (const Seat seat : {poor, already_right, first, second}) hold(seat, right);
  EXPECT_EQ(score_of(first).first_turns, 1);
  for (const Seat seat : {poor, already_right, second}) EXPECT_EQ(score_of(seat).first_turns, 0);
}

TEST_F(Awards, CheersArePressesDuringPlay) {
  const Seat seat = box.join(0);
  const auto press_and_repeat = [&] {
    for (const Buttons buttons : {Buttons{Button::a}, Buttons{Button::a}, Buttons{}}) box.cast(seat, buttons, now);
  };
  press_and_repeat();
  play(1s);
  press_and_repeat();
  press_and_repeat();
  EXPECT_EQ(score_of(seat).cheers, 2);
}

TEST_F(Awards, MeanMeritLeavesOutTheTimeWithoutAVote) {
  const Seat seat = box.join(0);
  play(5s);
  hold(seat, up_left);
  play(5s);
  EXPECT_NEAR(score_of(seat).mean_merit(), 0.707, 0.001);
}

TEST(SimulatedCrowd, AttentivePlayersOutrankRandomOnes) {
  constexpr int each = 30;
  Round round{{.seed = 1}};
  Crowd crowd{1};
  BallotBox box;
  std::vector<BallotBox::Seat> seats;
  for (int index = 0; index < 2 * each; ++index) {
    crowd.add(index < each ? Strategy::crowd : Strategy::random, 0, Time{});
    seats.push_back(box.join(0));
  }
  while (!round.over()) {
    const Time now = time_of_tick(round.ticks());
    box.judge(merits_of(round.world()), box.count(now), now);
    crowd.see(round.world(), now);
    crowd.act(now, [&](std::size_t player, Buttons buttons) { box.cast(seats[player], buttons, now); });
    round.step(box.count(now));
  }

  const auto points = [&](int player) { return box.account_of(seats[player]).score.points(); };
  int outranked = 0;
  for (int attentive = 0; attentive < each; ++attentive) {
    for (int random = each; random < 2 * each; ++random) outranked += points(attentive) > points(random) ? 1 : 0;
  }
  EXPECT_GE(outranked, 0.95 * each * each);
}

// A box beside the slow and obvious way, which visits every player in every world.
class Recount {
 public:
  Recount() { box_.set_team_count(teams); }

  void take_any_step() {
    const int what = any_below(12);
    if (players_.empty() || what == 0) return join();
    Player& player = players_[any_below(static_cast<int>(players_.size()))];
    if (what == 1) return leave_and_return(player);
    if (what == 2) return move(player);
    if (what == 3) return pause();
    if (what == 4) return stall();
    if (what < 8) return play();
    vote(player);
  }

  void check() {
    Tally tally{.team_count = teams};
    const Tally counted = box_.count(now_);
    for (const Player& player : players_) {
      const Score score = box_.account_of(player.seat).score;
      RC_ASSERT(std::abs(score.merit_seconds - player.merit_seconds) < 1e-9);
      RC_ASSERT(std::abs(score.seconds_voted - player.seconds) < 1e-2);
      TeamTally& team = tally.teams[player.team];
      if (box_.say_of(player.seat) != Say::counts) {
        ++team.resting;
      } else if (now_ < player.until) {
        ++team[player.direction];
      }
    }
    for (int team = 0; team < teams; ++team) {
      RC_ASSERT(counted.teams[team].votes == tally.teams[team].votes);
      RC_ASSERT(counted.teams[team].resting == tally.teams[team].resting);
    }
  }

 private:
  static constexpr int teams = 2;

  struct Player {
    BallotBox::Seat seat{};
    int team = 0;
    Direction direction = up;
    bool holds = false;
    Time until{};
    double merit_seconds = 0;
    double seconds = 0;
  };

  void join() {
    const int team = any_below(teams);
    players_.push_back({box_.join(team), team});
  }

  // Somebody else may take the seat in between.
  void leave_and_return(Player& player) {
    const Account account = box_.account_of(player.seat);
    box_.leave(player.seat);
    const Player other{box_.join(0)};
    player.seat = box_.join(player.team);
    player.until = {};
    box_.set_account(player.seat, account);
    players_.push_back(other);
  }

  void move(Player& player) {
    player.team = any_below(teams);
    box_.move(player.seat, player.team);
  }

  void pause() {
    box_.stop_judging();
    last_world_.reset();
    stall();
  }

  void stall() { now_ += any_below(30) * 100ms; }

  void vote(Player& player) {
    const Buttons buttons = Buttons::from_mask(any_below(32));
    box_.cast(player.seat, buttons, now_);
    const std::optional<Direction> direction = direction_of(buttons);
    if (direction) player.until = now_ + 8s;
    if (!direction && player.holds && now_ < player.until) player.until = now_ + 1500ms;
    player.direction = direction.value_or(player.direction);
    player.holds = direction.has_value();
  }

  void play() {
    Merits merits = food_toward(all_directions[any_below(8)]);
    merits.teams[1] = food_toward(all_directions[any_below(8)]).teams[1];
    const Duration period = (1 + any_below(10)) * 20ms;
    for (int worlds = any_below(60); worlds > 0; --worlds) {
      now_ += period;
      box_.judge(merits, Tally{.team_count = teams, .teams = {{{.good_voters = 1}}}}, now_);
      const double seconds = std::min(to_seconds(now_ - last_world_.value_or(now_)), 0.25);
      last_world_ = now_;
      for (Player& player : players_) {
        if (now_ >= player.until) continue;
        player.merit_seconds += merits.teams[player.team][player.direction] * seconds;
        player.seconds += seconds;
      }
    }
  }

  BallotBox box_;
  std::vector<Player> players_;
  Time now_{1s};
  std::optional<Time> last_world_;
};

TEST(Property, PointsEqualATickByTickRecount) {
  EXPECT_TRUE(holds([] {
    Recount recount;
    for (int steps = any_below(120); steps > 0; --steps) {
      recount.take_any_step();
      if (any_below(5) == 0) recount.check();
    }
    recount.check();
  }));
}

}  // namespace
}  // namespace crowdsnake
