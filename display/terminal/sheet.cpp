#include "display/terminal/sheet.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace crowdsnake::display {
namespace {

std::u32string letters_of(std::string_view utf8) {
  return boost::locale::conv::utf_to_utf<char32_t>(utf8.data(), utf8.data() + utf8.size());
}

}  // namespace

int columns_of(std::string_view utf8) { return static_cast<int>(letters_of(utf8).size()); }

void Sheet::put(int column, int row, char32_t letter, Ink ink) {
  if (column < 0 || row < 0 || column >= columns_ || row >= rows_) return;
  cells_[static_cast<std::size_t>(row) * columns_ + column] = {letter, ink};
}

int Sheet::write(int column, int row, std::string_view utf8, Ink ink) {
  for (const char32_t letter : letters_of(utf8)) put(column++, row, letter, ink);
  return column;
}

void Sheet::write_centred(int middle, int row, std::string_view utf8, Ink ink) {
  write(middle - columns_of(utf8) / 2, row, utf8, ink);
}

}  // namespace crowdsnake::display
