#include "display/utf8.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace crowdsnake::display {

std::u32string from_utf8(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string to_utf8(std::u32string_view letters) {
  return boost::locale::conv::utf_to_utf<char>(letters.data(), letters.data() + letters.size());
}

}  // namespace crowdsnake::display
