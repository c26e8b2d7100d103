#include "bots/report/page.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <span>

#include "bots/arena/tournament_fields.hpp"
#include "bots/report/film.hpp"
#include "bots/report/forfeits.hpp"
#include "shared/base/text.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/protocol/json_writer.hpp"

namespace crowdsnake::embedded {
extern const std::string_view report_page;
}

namespace crowdsnake::bots {
namespace {

// The page moves the snakes smoothly between frames. With fewer of them, they cut their corners a little.
constexpr auto cuts_from_finest = std::to_array<FilmCut>({{6, std::nullopt}, {15, std::nullopt}, {15, 30}, {15, 10}});

// client-web/report/report.d.ts has these three.
struct Clip {
  Highlight about{};
  Film film{};
};

struct Reel {
  std::size_t most_bytes = 0;
  FilmCut cut{};
  int left_out = 0;
  bool has_every_pairing = true;
  std::vector<Clip> clips{};
};

struct PageData {
  Mode mode = Mode::teams;
  Format format = Format::round_robin;
  Pace pace = Pace::normal;
  Level level = Level::normal;
  std::vector<Twist> twists{};
  std::optional<int> round_seconds{};
  std::int64_t delay_ms = 0;
  std::uint64_t seed = 0;
  int games = 0;
  bool interrupted = false;
  std::vector<Entrant> bots{};
  Ranking ranking{};
  std::vector<Forfeits> forfeits{};
  Reel reel{};
};

BOOST_DESCRIBE_STRUCT(Clip, (), (about, film))
BOOST_DESCRIBE_STRUCT(Reel, (), (most_bytes, cut, left_out, has_every_pairing, clips))
BOOST_DESCRIBE_STRUCT(PageData, (),
                      (mode, format, pace, level, twists, round_seconds, delay_ms, seed, games, interrupted, bots,
                       ranking, forfeits, reel))

// It ends at the first that does not fit, so the limit bounds the time that this takes too.
Reel reel_of(const std::vector<Highlight>& highlights, const FilmCut& cut, std::size_t most_bytes, int jobs) {
  Reel reel{.most_bytes = most_bytes, .cut = cut};
  std::size_t bytes = 0;
  std::deque<std::future<std::optional<Film>>> ahead;
  auto unfilmed = highlights.begin();
  for (const Highlight& highlight : highlights) {
    for (; unfilmed != highlights.end() && std::ssize(ahead) < jobs; ++unfilmed) {
      ahead.push_back(std::async(std::launch::async, film_of, std::cref(*unfilmed->tape), cut));
    }
    std::optional<Film> film = ahead.front().get();
    ahead.pop_front();
    if (!film || bytes + film->frames.size() > most_bytes) {
      reel.has_every_pairing = !highlight.is_essential();
      break;
    }
    bytes += film->frames.size();
    reel.clips.push_back({highlight, std::move(*film)});
  }
  reel.left_out = static_cast<int>(highlights.size() - reel.clips.size());
  return reel;
}

// Judges by a sample, where there are many pairings. Else each cut that is too fine would fill a reel only to drop it.
bool is_far_too_fine(const FilmCut& cut, const std::vector<Highlight>& highlights, std::size_t most_bytes) {
  constexpr std::ptrdiff_t samples = 16;
  constexpr std::ptrdiff_t fewest_worth_sampling = 4 * samples;
  constexpr double allowance_for_chance = 1.25;
  const std::ptrdiff_t essential = std::ranges::count_if(highlights, &Highlight::is_essential);
  if (essential < fewest_worth_sampling) return false;

  // The essential ones come first, and those of the best bots, with the longest snakes, first among them.
  double expected_bytes = 0;
  const double stride = static_cast<double>(essential) / samples;
  for (int sample = 0; sample < samples; ++sample) {
    const std::optional<Film> film = film_of(*highlights[static_cast<std::size_t>((sample + 0.5) * stride)].tape, cut);
    if (!film) return true;
    expected_bytes += stride * static_cast<double>(film->frames.size());
  }
  return expected_bytes > allowance_for_chance * static_cast<double>(most_bytes);
}

Reel finest_reel_of(const Tournament& tournament, std::size_t most_bytes, int jobs) {
  const std::vector<Highlight> highlights = tournament.showcase.highlights(tournament.ranking);
  for (const FilmCut& cut : std::span{cuts_from_finest}.first(cuts_from_finest.size() - 1)) {
    if (is_far_too_fine(cut, highlights, most_bytes)) continue;
    Reel reel = reel_of(highlights, cut, most_bytes, jobs);
    if (reel.has_every_pairing) return reel;
  }
  return reel_of(highlights, cuts_from_finest.back(), most_bytes, jobs);
}

std::vector<Twist> twists_in_force(const Settings& settings) {
  std::vector<Twist> twists;
  for (const Twist twist : settings.twists) {
    if (fits(twist, settings.mode)) twists.push_back(twist);
  }
  return twists;
}

std::string json_element(std::string_view id, const std::string& json) {
  return fmt::format(R"(<script type="application/json" id="{}">{}</script>)", id, safe_in_script(json));
}

}  // namespace

BOOST_DESCRIBE_STRUCT(FilmCut, (), (ticks_per_frame, last_seconds))
BOOST_DESCRIBE_STRUCT(Film, (), (first_tick, last_tick, frames))
BOOST_DESCRIBE_STRUCT(Highlight, (), (occasion, bot, rival, game, seed, sides))
BOOST_DESCRIBE_STRUCT(Forfeits, (), (bot, reason, games, first_game, first_seed))

std::string report_page_of(const Tournament& tournament, const ArenaOptions& options, std::size_t film_bytes) {
  const Settings& settings = options.settings;
  const PageData data{.mode = tournament.mode,
                      .format = tournament.format,
                      .pace = settings.pace,
                      .level = settings.level,
                      .twists = twists_in_force(settings),
                      .round_seconds = settings.round_seconds,
                      .delay_ms = options.delay / 1ms,
                      .seed = tournament.seed,
                      .games = static_cast<int>(tournament.games.size()),
                      .interrupted = std::ssize(tournament.games) < tournament.planned_games,
                      .bots = tournament.bots,
                      .ranking = tournament.ranking,
                      .forfeits = forfeits_in(tournament),
                      .reel = finest_reel_of(tournament, film_bytes, options.jobs_or_cores())};
  const std::string catalogue = catalogue_for_page(source_language, {"game", "setup", "field", "screen"});
  return replaced(std::string{embedded::report_page}, "<!-- @data -->",
                  json_element("catalogue", catalogue) + json_element("tournament", write_json(data)));
}

}  // namespace crowdsnake::bots
