#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "bots/arena/vote_tape.hpp"
#include "bots/report/forfeits.hpp"
#include "bots/report/page.hpp"
#include "shared/game/round.hpp"

namespace crowdsnake::bots {
namespace {

Game taped_game(std::vector<Game::Side> sides, std::size_t rounds = 1) {
  Game game{.sides = std::move(sides)};
  while (game.tapes.size() < rounds) game.tapes.push_back(std::make_shared<VoteTape>(Settings{}));
  return game;
}

Game taped_duel(int first, int second) { return taped_game({{.bot = 0, .score = first}, {.bot = 1, .score = second}}); }

using Picks = std::vector<std::pair<Occasion, int>>;

// With the number of each one's game.
Picks picks_from(int bots, const std::vector<Game>& games) {
  Showcase showcase;
  for (const Game& game : games) showcase.consider(game);
  Picks picks;
  for (const Highlight& round : showcase.highlights(ranking_of(bots, games)))
    picks.emplace_back(round.occasion, round.game);
  return picks;
}

TEST(Showcase, KeepsTheRichestDuelAnUpsetAndTheExtremes) {
  const Picks picks = picks_from(2, {taped_duel(9, 5), taped_duel(20, 15), taped_duel(6, 7), taped_duel(30, 4),
                                     taped_duel(2, 1), taped_duel(20, 15)});
  EXPECT_EQ(picks, (Picks{{Occasion::duel, 2}, {Occasion::win, 3}, {Occasion::best, 4}, {Occasion::worst, 5}}));
}

TEST(Showcase, AForfeitedGameStandsForAPairingOnlyWhereNoOtherCan) {
  const Game forfeited = taped_game({{.bot = 0, .score = 90}, {.bot = 1, .forfeit = "crashed"}});
  EXPECT_EQ(picks_from(2, {forfeited}), (Picks{{Occasion::duel, 1}}));
  EXPECT_EQ(picks_from(2, {forfeited, taped_duel(2, 1)}), (Picks{{Occasion::duel, 2}, {Occasion::forfeit, 1}}));
}

TEST(Showcase, BotsThatPlayAloneEachHaveTheFirstSeed) {
  const auto seed = [](int score) { return taped_game({{.bot = 0, .score = 5}, {.bot = 1, .score = score}}, 2); };
  EXPECT_EQ(picks_from(2, {seed(1), seed(2)}),
            (Picks{{Occasion::first, 1}, {Occasion::first, 1}, {Occasion::best, 2}}));
}

TEST(Showcase, AloneHoldsOnToATournamentsTapes) {
  Tournament tournament;
  std::vector<std::weak_ptr<const VoteTape>> tapes;
  for (int score = 0; score < 100; ++score) {
    const Game game = taped_duel(score + 1, score);
    tapes.push_back(game.tapes.front());
    tournament.add(game);
  }
  EXPECT_EQ(std::ranges::count_if(tapes, [](const auto& tape) { return !tape.expired(); }), 2);
}

TEST(Forfeits, EverNewReasonsAreCountedAsOne) {
  Tournament tournament{.bots = {{}}};
  for (int game = 0; game < 40; ++game)
    tournament.add({.sides = {{.bot = 0, .forfeit = game % 2 == 0 ? "crashed" : "printed " + std::to_string(game)}}});
  tournament.ranking = ranking_of(1, tournament.games);

  const std::vector<Forfeits> forfeits = forfeits_in(tournament);
  ASSERT_EQ(forfeits.size(), Forfeits::most_reasons + 1);
  EXPECT_EQ(forfeits.front().games, 20);
  EXPECT_EQ(forfeits.back().reason, std::nullopt);
  EXPECT_EQ(forfeits.back().games, 16);
  EXPECT_EQ(forfeits.back().first_game, 10);
}

nlohmann::json reel_in(const std::string& page) {
  constexpr std::string_view opening = R"(id="tournament">)";
  const std::size_t start = page.find(opening) + opening.size();
  return nlohmann::json::parse(page.substr(start, page.find('<', start) - start)).at("reel");
}

std::size_t film_bytes_in(const nlohmann::json& reel, std::size_t clips) {
  std::size_t bytes = 0;
  for (std::size_t clip = 0; clip < clips; ++clip)
    bytes += reel.at("clips").at(clip).at("film").at("frames").get<std::string>().size();
  return bytes;
}

TEST(ReportPage, GivesUpExtrasThenFramesThenBeginningsAndOnlyThenPairings) {
  const ArenaOptions options{.settings = {.mode = Mode::teams, .seed = 1, .round_seconds = 20},
                             .games = 12,
                             .report = "unwritten",
                             .bots = {"random", "seek", "seek"}};
  const Tournament tournament = run_tournament(options, false, [](int /*played*/, int /*planned*/) {});
  const auto reel_within = [&](std::size_t bytes) { return reel_in(report_page_of(tournament, options, bytes)); };
  const nlohmann::json whole = reel_within(most_film_bytes);
  const std::size_t of_duels = film_bytes_in(whole, 3);
  EXPECT_EQ(whole.at("left_out"), 0);

  const nlohmann::json duels = reel_within(of_duels);
  EXPECT_EQ(duels.at("clips").size(), 3);
  EXPECT_EQ(duels.at("left_out"), whole.at("clips").size() - 3);
  EXPECT_EQ(duels.at("cut"), whole.at("cut"));

  const nlohmann::json coarse = reel_within(of_duels - 1);
  EXPECT_GT(coarse.at("cut").at("ticks_per_frame"), whole.at("cut").at("ticks_per_frame"));
  EXPECT_EQ(coarse.at("has_every_pairing"), true);

  const nlohmann::json endings = reel_within(film_bytes_in(coarse, 3) - 1);
  EXPECT_EQ(endings.at("clips").at(0).at("film").at("first_tick"), 10 * ticks_per_second);
  EXPECT_EQ(endings.at("has_every_pairing"), true);

  const nlohmann::json one = reel_within(film_bytes_in(endings, 1));
  EXPECT_EQ(one.at("has_every_pairing"), false);
  ASSERT_EQ(one.at("clips").size(), 1);
  EXPECT_EQ(one.at("clips").at(0).at("about").at("bot"), 1);
}

TEST(ReportPage, OfManyBotsHasTheFinestCutAtWhichEveryPairingFits) {
  constexpr std::size_t pairings = 12 * 11 / 2;
  const ArenaOptions options{.settings = {.mode = Mode::teams, .seed = 1, .round_seconds = 1},
                             .games = 1,
                             .report = "unwritten",
                             .bots = std::vector<std::string>(12, "random")};
  const Tournament tournament = run_tournament(options, false, [](int /*played*/, int /*planned*/) {});
  const auto reel_within = [&](std::size_t bytes) { return reel_in(report_page_of(tournament, options, bytes)); };
  const nlohmann::json whole = reel_within(most_film_bytes);
  const std::size_t of_duels = film_bytes_in(whole, pairings);
  EXPECT_EQ(reel_within(of_duels).at("cut"), whole.at("cut"));

  const nlohmann::json coarse = reel_within(of_duels * 3 / 4);
  EXPECT_GT(coarse.at("cut").at("ticks_per_frame"), whole.at("cut").at("ticks_per_frame"));
  EXPECT_EQ(coarse.at("cut").at("last_seconds"), nullptr);
  EXPECT_EQ(coarse.at("has_every_pairing"), true);
}

}  // namespace
}  // namespace crowdsnake::bots
