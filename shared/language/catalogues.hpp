#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The files of `languages/`, which are compiled in. Each function takes the tag of one that exists.
namespace crowdsnake {

inline constexpr std::string_view source_language = "en";

// Their JSON, by tag.
const std::map<std::string_view, std::string_view>& catalogue_files();
std::vector<std::string_view> language_tags();

// By keys such as "game.team.sun".
using Texts = std::map<std::string, std::string, std::less<>>;
Texts texts_of(std::string_view tag);

// JSON for a page, safe inside a script element: `meta`, with the tag in it, and the named parts or else all. The part
// `languages` has each language's own name.
std::string catalogue_for_page(std::string_view tag, const std::vector<std::string_view>& parts = {});

}  // namespace crowdsnake
