#pragma once

#include <optional>
#include <string_view>

// Both return the tag of a catalogue, or none where no catalogue fits.
namespace crowdsnake {

// From a tag or a locale's name, such as "de", "PT-br" or "uk_UA.UTF-8". The most specific catalogue wins.
std::optional<std::string_view> find_language(std::string_view name);

// From an Accept-Language header, such as "nl-BE, fr;q=0.8, en;q=0.5".
std::optional<std::string_view> preferred_language(std::string_view accepted);

}  // namespace crowdsnake
