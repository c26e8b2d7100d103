#pragma once

#include <string>
#include <vector>

#include "shared/base/vec2.hpp"
#include "shared/game/outcome.hpp"
#include "shared/game/settings.hpp"
#include "shared/tally/tally.hpp"

namespace crowdsnake {

// `waiting` is the server's word for a room without a display.
enum class Phase : std::uint8_t { waiting, lobby, countdown, playing, paused, results };
constexpr auto names_of(Phase /*tag*/) {
  return std::to_array<std::string_view>({"waiting", "lobby", "countdown", "playing", "paused", "results"});
}

// A moment that the hall should see or hear.
struct Event {
  enum class Kind : std::uint8_t { ate, bit, counted, began, ended, gold, cut, dashed, crashed, star };

  Kind kind = Kind::ate;
  std::optional<int> team{};   // of the snake that it happened to
  std::vector<Vec2> places{};  // the food that was eaten, the links that were lost, or else the head

  bool operator==(const Event&) const = default;
};

constexpr auto names_of(Event::Kind /*tag*/) {
  return std::to_array<std::string_view>(
      {"ate", "bit", "counted", "began", "ended", "gold", "cut", "dashed", "crashed", "star"});
}

// The hints that the players had for the last food in the fog. Angles are in degrees, clockwise from the true way.
struct Hints {
  static constexpr std::size_t most_errors = 100;

  int players = 0;
  std::vector<int> errors{};  // of the first of them
  int typical = 0;            // the mean size of all players' errors
  int mean = 0;               // the error of the mean of all hints

  bool operator==(const Hints&) const = default;
};

// What the results show of a round, beside its outcome.
struct Summary {
  // In percent.
  struct Agreement {
    int mean = 0;
    std::vector<int> samples{};  // evenly spaced over the round

    bool operator==(const Agreement&) const = default;
  };

  std::optional<int> best{};           // of the rounds like this one, itself included; none in a replay
  std::optional<int> beaten{};         // the earlier best, where this round beat it
  std::vector<Agreement> agreement{};  // by team; empty in the daily run
  std::optional<Hints> hints{};

  bool has_plot() const { return !agreement.empty() && agreement.front().samples.size() > 1; }
  bool operator==(const Summary&) const = default;
};

// Why the lobby gives advice.
enum class Trouble : std::uint8_t { no_network, nobody_joins };
constexpr auto names_of(Trouble /*tag*/) { return std::to_array<std::string_view>({"no_network", "nobody_joins"}); }

// What follows when the results' time is up.
enum class Next : std::uint8_t { round, lobby, exit };
constexpr auto names_of(Next /*tag*/) { return std::to_array<std::string_view>({"round", "lobby", "exit"}); }

// What a match shows in place of the field.
enum class Card : std::uint8_t { title, standings, podium };
constexpr auto names_of(Card /*tag*/) { return std::to_array<std::string_view>({"title", "standings", "podium"}); }

// What the one button, the command `next`, leads to.
enum class Step : std::uint8_t { title, start, resume, standings, podium, lobby };
constexpr auto names_of(Step /*tag*/) {
  return std::to_array<std::string_view>({"title", "start", "resume", "standings", "podium", "lobby"});
}

// Where a match stands. Its lists are by team.
struct MatchState {
  std::int64_t id = 0;
  std::string name{};
  int round = 1;  // that is to come, is on, or has its results shown
  int rounds = 1;
  int worth = 0;  // points for each food in that round; none in a warm-up
  std::vector<int> points{};
  std::vector<int> places{};  // from 1; equal points share the better place
  std::vector<int> gained{};  // in the round that has just ended
  std::optional<Card> card{};
  Phrase title{};               // of the card
  Phrase text{};                // its one sentence
  Phrase stake{};               // what the round is worth, until it begins
  std::optional<int> winner{};  // once the final is over, unless it is a draw

  bool operator==(const MatchState&) const = default;
};

// Tells a round from every other. Free play is a match without an end, so it has an id too.
struct RoundId {
  std::int64_t match = 0;
  int round = 0;

  bool operator==(const RoundId&) const = default;
};

// The players whom the screen names after a round, and their hints. The server knows them, and the match does not.
struct Honours {
  static constexpr std::size_t most = 3;  // in each list

  struct Best {
    std::string name{};
    int team = 0;
    int points = 0;
    std::string chat_name{};  // shown in place of `name`

    bool operator==(const Best&) const = default;
  };

  struct Award {
    std::string award{};  // its name under `setup.award` in the catalogues
    std::string name{};
    int team = 0;
    std::string chat_name{};

    bool operator==(const Award&) const = default;
  };

  std::int64_t match = 0;
  int round = 0;
  std::vector<Best> best{};
  std::vector<Award> awards{};
  std::optional<Hints> hints{};  // only from the server: a world has them in its summary

  bool operator==(const Honours&) const = default;
};

// What the host has chosen.
struct Choices {
  std::string match{};  // a match's name, or "free"
  int teams = fewest_rivals;
  int seconds = 0;  // of each round; zero for the usual
  Level level = Level::normal;
  std::string language{};  // of the projector; empty for its own system's

  bool operator==(const Choices&) const = default;
};

// A channel whose viewers vote by typing.
struct Chat {
  enum class State : std::uint8_t { connecting, reading, no_server, no_channel };

  std::string channel{};
  State state = State::connecting;
  bool names = false;  // the screen names chatters as their chat does

  bool operator==(const Chat&) const = default;
};

constexpr auto names_of(Chat::State /*tag*/) {
  return std::to_array<std::string_view>({"connecting", "reading", "no_server", "no_channel"});
}

// A built-in match.
struct Offer {
  std::string name{};
  int minutes = 0;

  bool operator==(const Offer&) const = default;
};

// A team's meter in `raid`.
struct Dash {
  double charge = 0;  // from 0 to 1, at which the snake can dash
  double cheer = 0;   // from 0 to 1, at which enough of the team cheers
  bool on = false;

  bool is_charged() const { return charge >= 1; }
  bool operator==(const Dash&) const = default;
};

enum class FoodKind : std::uint8_t { plain, gold, scrap };
constexpr auto names_of(FoodKind /*tag*/) { return std::to_array<std::string_view>({"plain", "gold", "scrap"}); }

struct Rock {
  Vec2 at{};
  double radius = 0;

  bool operator==(const Rock&) const = default;
};

// The food in the fog, which a server needs for its players' hints and tells nobody.
struct Secret {
  Vec2 food{};
  std::int64_t salt = 0;  // decides how each player's hint is wrong

  bool operator==(const Secret&) const = default;
};

// The game as everyone sees it: all that views, watchers and bots get. On the grid the unit is a cell.
struct World {
  struct Snake {
    int team = 0;
    int score = 0;
    bool alive = true;
    Vec2 velocity{};
    std::vector<Vec2> links{};    // the head first
    bool machine = false;         // the computer steers it, and its `team` is none of the tally's
    bool stunned = false;         // by a rock: it turns, but stands still
    double peril = 0;             // rises while it pushes against what kills, and at 1 it dies
    std::optional<int> armour{};  // where snakes can be cut: how many links from the head cannot
    std::optional<Dash> dash{};

    bool operator==(const Snake&) const = default;
  };

  struct Food {
    Vec2 at{};
    double reach = 0;
    std::optional<int> team{};  // none where any snake may eat it
    FoodKind kind = FoodKind::plain;
    int worth = 1;
    std::optional<double> life{};  // falls from 1 to 0, where it does not wait

    bool feeds(int eater) const { return team.value_or(eater) == eater; }
    bool operator==(const Food&) const = default;
  };

  std::int64_t tick = 0;
  Mode mode = Mode::coop;
  Pace pace = Pace::normal;
  Phase phase = Phase::lobby;
  std::optional<double> seconds_left{};        // of the phase
  std::optional<double> round_seconds_left{};  // of the round, which stands still in a countdown or a pause
  Vec2 field{};
  std::vector<Snake> snakes{};
  std::vector<Food> food{};
  std::vector<Rock> rocks{};
  std::string join_url{};  // what the QR code holds; empty while it is hidden
  bool join_hidden = false;
  bool locked = false;  // no newcomer gets in
  int waiting = 0;      // players whose address has all its votes
  std::optional<Trouble> trouble{};
  bool more_addresses = false;  // that the host can try
  std::optional<Tally> desk{};  // the host's keyboard and gamepads, while any takes part

  bool deadly = false;  // walls and the own body kill, once the round is on
  bool cells = false;   // points are whole cells, and snakes jump from one to the next
  bool fog = false;     // the food is left out until the results
  Twists twists{};
  std::optional<Level> level{};  // of the machine
  std::vector<int> goal{};       // the scores that earn one, two and three stars

  std::optional<Secret> secret{};  // never for a watcher or a player
  std::optional<int> hint{};       // only for a bot's command: its own, as in a player's status

  // Worlds go out 30 times a second, so each of these is there only while it is shown.
  Phrase aim{};                      // in the lobby and the countdown
  std::vector<Event> events{};       // since the world before
  std::optional<Outcome> outcome{};  // in the results
  std::optional<Summary> summary{};  // in the results
  std::optional<Next> next{};        // in results that end by themselves

  std::optional<MatchState> match{};  // none in free play
  std::optional<RoundId> round_id{};  // from a round's countdown to the last card after it
  std::optional<Honours> honours{};
  std::optional<Step> step{};  // none while the one button does nothing
  std::optional<Choices> choices{};
  std::vector<Offer> offers{};  // between rounds
  bool rankings_off = false;
  bool resting_off = false;
  bool team_codes = false;  // a lobby with teams shows a QR code for each
  std::optional<Chat> chat{};
  std::vector<std::string> names{};  // by team, of the bots that play a replay

  std::optional<Card> card() const { return match ? match->card : std::nullopt; }
  bool has_machine() const { return !snakes.empty() && snakes.back().machine; }
  int team_count() const { return static_cast<int>(snakes.size()) - (has_machine() ? 1 : 0); }
  bool has_teams() const { return team_count() > 1; }

  std::vector<int> scores() const {
    std::vector<int> result;
    result.reserve(snakes.size());
    for (const Snake& snake : snakes) result.push_back(snake.score);
    return result;
  }

  bool operator==(const World&) const = default;
};

constexpr bool tells_aim(Phase phase) { return phase == Phase::lobby || phase == Phase::countdown; }

// Adds what follows from a world's mode and snakes, where it is missing. Every world that is made or read goes through
// here, so one from an old replay or from an outside display says as much as any other.
void fill_in(World& world);

}  // namespace crowdsnake
