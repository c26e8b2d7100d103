#include "display/drawable.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "display/utf8.hpp"

namespace crowdsnake::display {
namespace {

bool can_draw_letter(char32_t letter) {
  const auto code = static_cast<UChar32>(letter);
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(code, &status);
  // Digits and punctuation are common to all scripts, but so are emoji and the wide signs of East Asia.
  if (script == USCRIPT_COMMON) {
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width != U_EA_WIDE && width != U_EA_FULLWIDTH;
  }
  return script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_CYRILLIC;
}

}  // namespace

bool can_draw(std::string_view utf8) { return std::ranges::all_of(from_utf8(utf8), can_draw_letter); }

}  // namespace crowdsnake::display
