#include "display/catalogue.hpp"

#include <fmt/format.h>
#include <unicode/unum.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>

#include "shared/base/text.hpp"
#include "shared/game/teams.hpp"

namespace crowdsnake::display {
namespace {

// `write` is a call of ICU's, which takes a buffer, its size and a status, and returns a length.
template <class Write>
std::string text_from_icu(Write write) {
  constexpr int longest = 32;
  std::array<UChar, longest> wide{};
  UErrorCode status = U_ZERO_ERROR;
  const int wide_length = write(wide.data(), longest, &status);
  std::string text(std::size_t{3} * longest, '\0');
  int length = 0;
  u_strToUTF8(text.data(), static_cast<int>(text.size()), &length, wide.data(), wide_length, &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(fmt::format("ICU failed with {}.", u_errorName(status)));
  text.resize(length);
  return text;
}

}  // namespace

// By ICU's C interface, which is the same under every C++ library.
struct Catalogue::Rules {
  std::unique_ptr<UPluralRules, decltype(&uplrules_close)> plurals{nullptr, uplrules_close};
  std::unique_ptr<UNumberFormat, decltype(&unum_close)> numbers{nullptr, unum_close};
};

Catalogue::Catalogue(std::string_view tag) : tag_(tag), texts_(texts_of(tag)), rules_(std::make_unique<Rules>()) {
  // With the same digits everywhere, players find their numbers on a projector in another language.
  const std::string locale = tag_ + "@numbers=latn";
  UErrorCode status = U_ZERO_ERROR;
  rules_->plurals.reset(uplrules_open(locale.c_str(), &status));
  rules_->numbers.reset(unum_open(UNUM_DECIMAL, nullptr, 0, locale.c_str(), nullptr, &status));
  if (U_FAILURE(status) != 0) throw std::runtime_error(fmt::format("ICU has no {}: {}.", tag_, u_errorName(status)));
}

Catalogue::~Catalogue() = default;

std::string Catalogue::text(std::string_view key, std::initializer_list<Value> values) const {
  std::string result{pattern(key, values)};
  for (const auto& [name, value] : values) {
    const std::string words =
        std::holds_alternative<int>(value) ? number(std::get<int>(value)) : std::get<std::string>(value);
    result = replaced(std::move(result), "{{" + std::string{name} + "}}", words);
  }
  return result;
}

std::string Catalogue::number(int value) const {
  return text_from_icu([&](UChar* buffer, int size, UErrorCode* status) {
    return unum_format(rules_->numbers.get(), value, buffer, size, nullptr, status);
  });
}

std::string Catalogue::team(int number) const { return text("game.team." + lower_case(look_of(number).name)); }

std::string Catalogue::player(std::string_view wire_name) const {
  const std::string_view wire_animal = wire_name.substr(0, wire_name.find(' '));
  const auto animal = texts_.find("game.animal." + lower_case(wire_animal));
  if (animal == texts_.end()) return std::string{wire_name};
  return animal->second + std::string{wire_name.substr(wire_animal.size())};
}

std::string Catalogue::say(const Phrase& phrase) const {
  if (phrase.key.empty()) return phrase.text;
  return text(phrase.key, {{"count", phrase.count.value_or(0)}, {"team", team(phrase.team.value_or(0))}});
}

std::string_view Catalogue::pattern(std::string_view key, std::initializer_list<Value> values) const {
  if (const auto plain = texts_.find(key); plain != texts_.end()) return plain->second;
  const auto* count = std::ranges::find(values, "count", &Value::name);
  if (count == values.end()) return {};
  const std::string form = text_from_icu([&](UChar* buffer, int size, UErrorCode* status) {
    return uplrules_select(rules_->plurals.get(), std::get<int>(count->value), buffer, size, status);
  });
  auto found = texts_.find(fmt::format("{}_{}", key, form));
  if (found == texts_.end()) found = texts_.find(fmt::format("{}_other", key));
  return found == texts_.end() ? std::string_view{} : found->second;
}

}  // namespace crowdsnake::display
