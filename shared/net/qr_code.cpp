#include "shared/net/qr_code.hpp"

#include <array>
#include <qrcodegen.hpp>

namespace crowdsnake {

QrCode make_qr_code(const std::string& text) {
  constexpr int margin = 4;
  // The lowest correction gives the largest modules, which is what the back row needs.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  QrCode rows;
  for (int y = -margin; y < code.getSize() + margin; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = -margin; x < code.getSize() + margin; ++x) row += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

std::vector<std::string> half_block_lines(const QrCode& code) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  const auto dark = [&](std::size_t y, std::size_t x) { return y < code.size() && code[y][x] == '1' ? 1 : 0; };
  std::vector<std::string> lines;
  for (std::size_t y = 0; y < code.size(); y += 2) {
    std::string& line = lines.emplace_back();
    for (std::size_t x = 0; x < code.size(); ++x) line += blocks[dark(y, x) + 2 * dark(y + 1, x)];
  }
  return lines;
}

}  // namespace crowdsnake
