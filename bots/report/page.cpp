#include "bots/report/page.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "bots/arena/tournament_fields.hpp"
#include "bots/report/film.hpp"
#include "bots/report/forfeits.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/protocol/json_writer.hpp"

namespace crowdsnake::embedded {
extern const std::string_view report_page;
}

namespace crowdsnake::bots {
namespace {

// The page moves the snakes smoothly between frames. With fewer of them, they cut their corners a little.
constexpr int fine_ticks_per_frame = 6;
constexpr int coarse_ticks_per_frame = 15;

// client-web/report/report.d.ts has these three.
struct Clip {
  Highlight about{};
  std::int64_t ticks = 0;
  std::string film{};
};

struct Reel {
  std::size_t most_bytes = 0;
  int ticks_per_frame = 0;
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

BOOST_DESCRIBE_STRUCT(Clip, (), (about, ticks, film))
BOOST_DESCRIBE_STRUCT(Reel, (), (most_bytes, ticks_per_frame, left_out, has_every_pairing, clips))
BOOST_DESCRIBE_STRUCT(PageData, (),
                      (mode, format, pace, level, twists, round_seconds, delay_ms, seed, games, interrupted, bots,
                       ranking, forfeits, reel))

// It ends at the first that does not fit, so the limit bounds the time that this takes too.
Reel reel_of(const std::vector<Highlight>& highlights, int ticks_per_frame, std::size_t most_bytes) {
  Reel reel{.most_bytes = most_bytes, .ticks_per_frame = ticks_per_frame};
  std::size_t bytes = 0;
  for (const Highlight& highlight : highlights) {
    std::optional<std::string> film = film_of(*highlight.tape, ticks_per_frame);
    if (!film || bytes + film->size() > most_bytes) {
      reel.has_every_pairing = !highlight.is_essential();
      break;
    }
    bytes += film->size();
    reel.clips.push_back({highlight, highlight.tape->ticks(), std::move(*film)});
  }
  reel.left_out = static_cast<int>(highlights.size() - reel.clips.size());
  return reel;
}

Reel finest_reel_of(const Tournament& tournament, std::size_t most_bytes) {
  const std::vector<Highlight> highlights = tournament.showcase.highlights(tournament.ranking);
  Reel fine = reel_of(highlights, fine_ticks_per_frame, most_bytes);
  if (fine.has_every_pairing) return fine;
  return reel_of(highlights, coarse_ticks_per_frame, most_bytes);
}

std::vector<Twist> twists_in_force(const Settings& settings) {
  std::vector<Twist> twists;
  for (const Twist twist : settings.twists) {
    if (fits(twist, settings.mode)) twists.push_back(twist);
  }
  return twists;
}

// Without a `<`, no text in the JSON can end the element.
std::string json_element(std::string_view id, const std::string& json) {
  return fmt::format(R"(<script type="application/json" id="{}">{}</script>)", id,
                     boost::replace_all_copy(json, "<", "\\u003c"));
}

}  // namespace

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
                      .interrupted = std::ssize(tournament.games) < options.games,
                      .bots = tournament.bots,
                      .ranking = tournament.ranking,
                      .forfeits = forfeits_in(tournament),
                      .reel = finest_reel_of(tournament, film_bytes)};
  const std::string catalogue = catalogue_for_page(source_language, {"game", "setup", "field", "screen"});
  std::string page{embedded::report_page};
  boost::replace_first(page, "<!-- @data -->",
                       json_element("catalogue", catalogue) + json_element("tournament", write_json(data)));
  return page;
}

}  // namespace crowdsnake::bots
