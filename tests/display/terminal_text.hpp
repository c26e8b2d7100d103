#pragma once

#include "display/terminal/layout.hpp"

namespace crowdsnake::display {

inline const Catalogue& english() {
  static const Catalogue catalogue{source_language};
  return catalogue;
}

// Whether a terminal of 80 × 24 has this text in one of its rows.
inline bool terminal_shows(const Scene& scene, std::u32string_view text) {
  const Sheet sheet = lay_out(english(), scene, 80, 24);
  std::u32string all;
  for (int row = 0; row < sheet.rows(); ++row) {
    for (int column = 0; column < sheet.columns(); ++column) all.push_back(sheet.at(column, row).letter);
    all.append(U" \n");
  }
  return all.contains(text);
}

}  // namespace crowdsnake::display
