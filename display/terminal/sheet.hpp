#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace crowdsnake::display {

enum class Ink : std::uint8_t { plain, quiet, lime, notice, alarm, qr, first_team };

constexpr Ink team_ink(int team) { return static_cast<Ink>(static_cast<int>(Ink::first_team) + team); }

int columns_of(std::string_view utf8);

// A terminal's picture as plain data: one character, one column wide, in each cell.
class Sheet {
 public:
  struct Cell {
    char32_t letter = ' ';
    Ink ink = Ink::plain;
  };

  Sheet(int columns, int rows) : columns_(columns), rows_(rows), cells_(static_cast<std::size_t>(columns) * rows) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  const Cell& at(int column, int row) const { return cells_[static_cast<std::size_t>(row) * columns_ + column]; }

  // What falls outside is dropped. `write` returns the column after the text.
  void put(int column, int row, char32_t letter, Ink ink);
  int write(int column, int row, std::string_view utf8, Ink ink = Ink::plain);
  void write_centred(int middle, int row, std::string_view utf8, Ink ink = Ink::plain);

 private:
  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

}  // namespace crowdsnake::display
