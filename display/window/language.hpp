#pragma once

#include "display/catalogue.hpp"
#include "display/drawable.hpp"
#include "display/scene.hpp"

namespace crowdsnake::display {

// The tags of the catalogues whose letters it can all draw.
std::vector<std::string_view> window_languages();

// The tag of the catalogue that fits the system's settings best.
std::string_view system_language();

// The language that the host wants, or English where the window cannot draw that. The log then names the stage.
class WindowLanguage {
 public:
  // `named` is for a replay and the daily run. A live game has the host's choice in its worlds.
  explicit WindowLanguage(std::string_view usual = source_language, std::optional<std::string> named = {});

  void follow(const Scene& scene);

  const Catalogue& words() const { return *catalogue_; }
  bool is_as_wanted() const { return catalogue_->tag() == wanted_; }

 private:
  std::string_view wanted_in(const Scene& scene) const;
  void check_own_words(const MatchState& match);

  std::string usual_;
  std::optional<std::string> named_;
  std::string wanted_{source_language};
  std::unique_ptr<Catalogue> catalogue_ = std::make_unique<Catalogue>(source_language);
  std::optional<std::string> match_warned_of_;
};

}  // namespace crowdsnake::display
