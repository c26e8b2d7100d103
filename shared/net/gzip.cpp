#include "shared/net/gzip.hpp"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/crc.hpp>
#include <boost/system/system_error.hpp>

namespace crowdsnake {
namespace {

namespace zlib = boost::beast::zlib;

std::string deflated(std::string_view text) {
  zlib::deflate_stream stream;
  std::string packed(stream.upper_bound(text.size()), '\0');
  zlib::z_params buffers{
      .next_in = text.data(), .avail_in = text.size(), .next_out = packed.data(), .avail_out = packed.size()};
  boost::system::error_code error;
  stream.write(buffers, zlib::Flush::finish, error);
  if (error != zlib::error::end_of_stream) throw boost::system::system_error(error);
  packed.resize(buffers.total_out);
  return packed;
}

void append_little_endian(std::string& bytes, std::uint32_t number) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
}

}  // namespace

// Beast has only raw deflate, so this adds the header and the trailer of RFC 1952.
std::string gzip(std::string_view text) {
  using namespace std::string_literals;
  std::string bytes = "\x1f\x8b\x08\0\0\0\0\0\0\xff"s + deflated(text);
  boost::crc_32_type checksum;
  checksum.process_bytes(text.data(), text.size());
  append_little_endian(bytes, checksum.checksum());
  append_little_endian(bytes, static_cast<std::uint32_t>(text.size()));
  return bytes;
}

}  // namespace crowdsnake
