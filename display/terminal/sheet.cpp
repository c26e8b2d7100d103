#include "display/terminal/sheet.hpp"

#include "display/utf8.hpp"

namespace crowdsnake::display {

int columns_of(std::string_view utf8) { return static_cast<int>(from_utf8(utf8).size()); }

void Sheet::put(int column, int row, char32_t letter, Ink ink) {
  if (column < 0 || row < 0 || column >= columns_ || row >= rows_) return;
  cells_[static_cast<std::size_t>(row) * columns_ + column] = {letter, ink};
}

int Sheet::write(int column, int row, std::string_view utf8, Ink ink) {
  for (const char32_t letter : from_utf8(utf8)) {
    put(column, row, letter, ink);
    ++column;
  }
  return column;
}

void Sheet::write_centred(int middle, int row, std::string_view utf8, Ink ink) {
  write(middle - columns_of(utf8) / 2, row, utf8, ink);
}

}  // namespace crowdsnake::display
