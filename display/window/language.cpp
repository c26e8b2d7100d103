#include "display/window/language.hpp"

#include <unicode/uloc.h>

#include <algorithm>
#include <cstdlib>

#include "shared/base/text.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/program/log.hpp"

namespace crowdsnake::display {
namespace {

bool can_draw_language(std::string_view tag) {
  return std::ranges::all_of(texts_of(tag), [](const auto& entry) { return can_draw(entry.second); });
}

}  // namespace

std::vector<std::string_view> window_languages() {
  std::vector<std::string_view> tags;
  std::ranges::copy_if(language_tags(), std::back_inserter(tags), can_draw_language);
  return tags;
}

std::string_view system_language() {
  // ICU reads LC_ALL, LC_MESSAGES and LANG, but not this list, which comes before them.
  const char* listed = std::getenv("LANGUAGE");
  const std::string preferences = replaced(listed == nullptr ? "" : listed, ":", ",");
  if (const auto tag = preferred_language(preferences)) return *tag;
  return find_language(uloc_getDefault()).value_or(source_language);
}

WindowLanguage::WindowLanguage(std::string_view usual, std::optional<std::string> named)
    : usual_(usual), named_(std::move(named)) {}

void WindowLanguage::follow(const Scene& scene) {
  if (scene.world.match) check_own_words(*scene.world.match);
  const std::string_view wanted = wanted_in(scene);
  if (wanted == wanted_) return;
  wanted_ = wanted;
  // A saved game may name a language that this build lacks.
  const bool is_drawn = catalogue_files().contains(wanted) && can_draw_language(wanted);
  catalogue_ = std::make_unique<Catalogue>(is_drawn ? wanted : source_language);
  if (is_drawn) return;
  log::warn("The window cannot draw the language {}, and shows English. The stage has every language: --view browser",
            wanted);
}

std::string_view WindowLanguage::wanted_in(const Scene& scene) const {
  if (scene.kind != Scene::Kind::live) return named_ ? *named_ : usual_;
  const std::optional<Choices>& choices = scene.world.choices;
  return choices && !choices->language.empty() ? choices->language : usual_;
}

void WindowLanguage::check_own_words(const MatchState& match) {
  if (match_warned_of_ == match.name) return;
  if (can_draw(match.name) && can_draw(match.title.text) && can_draw(match.text.text)) return;
  match_warned_of_ = match.name;
  log::warn("The window cannot draw some letters of this match's own words. The stage can: --view browser");
}

}  // namespace crowdsnake::display
