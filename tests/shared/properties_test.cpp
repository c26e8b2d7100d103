#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

#include "shared/protocol/messages.hpp"
#include "shared/tally/ballot_box.hpp"
#include "tests/shared/properties.hpp"

namespace crowdsnake {
namespace {

Buttons any_buttons() { return Buttons::from_mask(any_below(32)); }

Tally any_tally() {
  Tally tally{.team_count = max_teams};
  for (TeamTally& team : tally.teams) {
    for (int groups = any_below(4); groups > 0; --groups) team.votes[any_below(8)] += any_below(50);
  }
  return tally;
}

// The protocol's rules, written the slow and obvious way.
struct ModelVoter {
  struct Mark {
    bool held = false;
    Time until;

    void update(bool down, Time now) {
      if (down) until = now + 8s;
      if (!down && held && now < until) until = now + 1500ms;
      held = down;
    }
  };

  int team = 0;
  Direction direction = Direction::up;
  Mark steering{};
  Mark cheer{};
};

Tally recount(const std::map<BallotBox::Seat, ModelVoter>& voters, Time now) {
  Tally tally;
  for (const auto& [seat, voter] : voters) {
    TeamTally& team = tally.teams[voter.team];
    ++team.players;
    if (now < voter.steering.until) ++team[voter.direction];
    if (now < voter.cheer.until) ++team.action;
  }
  return tally;
}

TEST(Property, TallyEqualsARecountAfterAnyVotesLeavesAndExpiries) {
  EXPECT_TRUE(holds([] {
    BallotBox box;
    std::map<BallotBox::Seat, ModelVoter> voters;
    Time now{1s};
    for (int steps = any_below(120); steps > 0; --steps) {
      const int what = any_below(10);
      if (voters.empty() || what == 0) {
        const int team = any_below(2);
        voters[box.join(team)] = {team};
        continue;
      }
      const auto entry = std::next(voters.begin(), any_below(static_cast<int>(voters.size())));
      ModelVoter& voter = entry->second;
      if (what == 1) {
        box.leave(entry->first);
        voters.erase(entry);
      } else if (what == 2) {
        box.move(entry->first, voter.team = any_below(2));
      } else if (what < 5) {
        now += what == 3 ? any_below(16) * 100ms : any_below(20) * 500ms;
      } else if (what == 5) {
        RC_ASSERT(box.count(now) == recount(voters, now));
      } else {
        const Buttons buttons = any_buttons();
        box.cast(entry->first, buttons, now);
        voter.direction = direction_of(buttons).value_or(voter.direction);
        voter.steering.update(direction_of(buttons).has_value(), now);
        voter.cheer.update(buttons.has(Button::a), now);
      }
    }
    RC_ASSERT(box.count(now) == recount(voters, now));
  }));
}

TEST(Property, CountsDoNotChangeBeforeTheNextExpiryAndThenRunOut) {
  EXPECT_TRUE(holds([] {
    BallotBox box;
    const std::array seats{box.join(0), box.join(0), box.join(0)};
    Time now{1s};
    for (int steps = any_below(80); steps > 0; --steps) {
      box.cast(seats[any_below(3)], any_buttons(), now);
      const Tally counted = box.count(now);
      const Time next = box.next_expiry().value_or(Time::max());
      RC_ASSERT(next > now);
      now += any_below(any_below(2) == 0 ? 5 : 90) * 100ms;
      RC_ASSERT(BallotBox{box}.count(std::min(now, next - 1ns)) == counted);
    }
    RC_ASSERT(box.count(now + BallotBox::lapse).voters() == 0);
    RC_ASSERT(!box.next_expiry());
  }));
}

TEST(Property, OrderOfVotersDoesNotMatter) {
  EXPECT_TRUE(holds([](std::vector<std::uint8_t> masks, unsigned seed) {
    const auto count = [&] {
      BallotBox box;
      for (const std::uint8_t mask : masks) box.cast(box.join(mask / 128), Buttons::from_mask(mask), Time{});
      return box.count(Time{});
    };
    const Tally before = count();
    std::shuffle(masks.begin(), masks.end(), std::minstd_rand{seed});
    RC_ASSERT(count() == before);
  }));
}

TEST(Property, ScalingEveryCountLeavesTheVelocityAlone) {
  EXPECT_TRUE(holds([] {
    const Tally small = any_tally();
    Tally large = small;
    const int factor = 1 + any_below(10'000);
    for (int& count : large.teams[0].votes) count *= factor;
    Round first{{}};
    Round second{{}};
    for (int tick = 0; tick < 30; ++tick) {
      first.step(small);
      second.step(large);
    }
    RC_ASSERT(first.world().snakes[0].velocity == second.world().snakes[0].velocity);
  }));
}

Settings any_settings() {
  return {.mode = static_cast<Mode>(any_below(mode_table.size())),
          .pace = static_cast<Pace>(any_below(3)),
          .seed = *rc::gen::arbitrary<std::uint32_t>(),
          .teams = 1 + any_below(max_teams)};
}

void play_any_votes(const std::function<void(const Tally&)>& step) {
  for (int spells = any_below(8); spells > 0; --spells) {
    const Tally tally = any_tally();
    for (int ticks = any_below(300); ticks > 0; --ticks) step(tally);
  }
}

TEST(Property, SnakeStaysOnTheFieldAndIsNeverNaN) {
  EXPECT_TRUE(holds([] {
    Round round{any_settings()};
    bool sane = true;
    play_any_votes([&](const Tally& tally) {
      round.step(tally);
      const World world = round.world();
      for (const World::Snake& snake : world.snakes) {
        sane = sane && length(snake.velocity) <= 240.001;
        for (const Vec2 link : snake.links)
          sane = sane && link.x >= 0 && link.y >= 0 && link.x < world.field.x && link.y < world.field.y;
      }
    });
    RC_ASSERT(sane);
  }));
}

TEST(Property, SameInputsGiveTheSameWorldWhichSurvivesTheWire) {
  EXPECT_TRUE(holds([] {
    const Settings settings = any_settings();
    Round first{settings};
    Round second{settings};
    play_any_votes([&](const Tally& tally) {
      first.step(tally);
      second.step(tally);
    });
    RC_ASSERT(first.world() == second.world());
    RC_ASSERT(first.result() == second.result());
    const std::string text = encode(first.world());
    RC_ASSERT(encode(std::get<World>(decode(text))) == text);
  }));
}

}  // namespace
}  // namespace crowdsnake
