#include "shared/language/catalogues.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "shared/base/text.hpp"

namespace crowdsnake {
namespace {

nlohmann::json parse_catalogue(std::string_view tag) { return nlohmann::json::parse(catalogue_files().at(tag)); }

const nlohmann::json& language_names() {
  static const nlohmann::json names = [] {
    nlohmann::json all;
    for (const std::string_view tag : language_tags()) all[tag] = parse_catalogue(tag).at("meta").at("name");
    return all;
  }();
  return names;
}

}  // namespace

std::vector<std::string_view> language_tags() {
  std::vector<std::string_view> tags;
  for (const auto& [tag, json] : catalogue_files()) tags.push_back(tag);
  return tags;
}

Texts texts_of(std::string_view tag) {
  Texts texts;
  const nlohmann::json by_pointer = parse_catalogue(tag).flatten();
  for (const auto& entry : by_pointer.items()) {
    std::string key = entry.key().substr(1);
    std::ranges::replace(key, '/', '.');
    texts.emplace(std::move(key), entry.value().get<std::string>());
  }
  return texts;
}

std::string catalogue_for_page(std::string_view tag, const std::vector<std::string_view>& parts) {
  const nlohmann::json whole = parse_catalogue(tag);
  nlohmann::json chosen;
  if (parts.empty()) {
    chosen = whole;
    chosen["languages"] = language_names();
  }
  for (const std::string_view part : parts) chosen[part] = part == "languages" ? language_names() : whole.at(part);
  chosen["meta"] = {{"tag", tag}, {"direction", whole.at("meta").at("direction")}};
  return safe_in_script(chosen.dump());
}

}  // namespace crowdsnake
