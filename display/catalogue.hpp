#pragma once

#include <memory>
#include <variant>

#include "shared/game/phrase.hpp"
#include "shared/language/catalogues.hpp"

namespace crowdsnake::display {

// One language's texts, with its plurals and numbers from ICU: what client-web/common/language.js is to a page.
class Catalogue {
 public:
  // For a placeholder. A number that is named `count` picks the plural form.
  struct Value {
    std::string_view name;
    std::variant<int, std::string> value;
  };

  explicit Catalogue(std::string_view tag);
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue();

  const std::string& tag() const { return tag_; }
  const Texts& texts() const { return texts_; }

  // Empty for a key that it lacks, which an outside display may send.
  std::string text(std::string_view key, std::initializer_list<Value> values = {}) const;
  std::string number(int value) const;
  std::string team(int number) const;
  std::string player(std::string_view wire_name) const;
  std::string say(const Phrase& phrase) const;

 private:
  struct Rules;

  std::string_view pattern(std::string_view key, std::initializer_list<Value> values) const;

  std::string tag_;
  Texts texts_;
  std::unique_ptr<Rules> rules_;
};

}  // namespace crowdsnake::display
