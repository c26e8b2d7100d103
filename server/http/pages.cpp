#include "server/http/pages.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "shared/base/text.hpp"
#include "shared/language/catalogues.hpp"
#include "shared/language/negotiation.hpp"
#include "shared/net/gzip.hpp"

namespace crowdsnake {
namespace embedded {
extern const std::string_view pad, watch, remote, host, board;
}

namespace server {
namespace {

// A page names the parts of the catalogue that it needs in a line such as `<!-- @catalogue game pad -->`.
std::string with_catalogue(std::string_view page, std::string_view language) {
  constexpr std::string_view opening = "<!-- @catalogue ";
  constexpr std::string_view closing = " -->";
  const std::size_t start = page.find(opening);
  const std::size_t end = page.find(closing, start);
  std::vector<std::string_view> parts;
  std::string_view names = page.substr(0, end).substr(start + opening.size());
  while (!names.empty()) parts.push_back(take_until(' ', names));
  return fmt::format(R"({}<script type="application/json" id="catalogue">{}</script>{})", page.substr(0, start),
                     catalogue_for_page(language, parts), page.substr(end + closing.size()));
}

std::string translated(std::string_view source, std::string_view language) {
  const Texts texts = texts_of(language);
  const std::string warning = boost::replace_all_copy(texts.at("meta.needs_javascript"), "<", "&lt;");
  std::string page = with_catalogue(source, language);
  boost::replace_first(page, R"(<html lang="en">)",
                       fmt::format(R"(<html lang="{}" dir="{}">)", language, texts.at("meta.direction")));
  boost::replace_first(page, "<noscript>", "<noscript>" + warning);
  return page;
}

std::string content_of(Target::Kind kind, std::string_view language) {
  switch (kind) {
    case Target::Kind::board_script: return std::string{embedded::board};
    case Target::Kind::words: return catalogue_for_page(language);
    case Target::Kind::watch_page: return translated(embedded::watch, language);
    case Target::Kind::remote_page: return translated(embedded::remote, language);
    case Target::Kind::host_page: return translated(embedded::host, language);
    default: return translated(embedded::pad, language);
  }
}

std::string_view content_type_of(Target::Kind kind) {
  if (kind == Target::Kind::board_script) return "text/javascript; charset=utf-8";
  return kind == Target::Kind::words ? "application/json" : "text/html; charset=utf-8";
}

std::string_view language_for(const Request& request) {
  if (request.target.kind == Target::Kind::board_script) return source_language;
  if (request.target.language) return *request.target.language;
  return preferred_language(request.accept_language).value_or(source_language);
}

}  // namespace

Reply Pages::serve(const Request& request) {
  const Target::Kind kind = request.target.kind;
  const Page& page = page_for(kind, language_for(request));
  Reply reply{.headers = {{"ETag", page.entity_tag},
                          {"Cache-Control", "no-cache"},
                          {"Vary", "Accept-Encoding, Accept-Language"}}};
  if (request.if_none_match == page.entity_tag) {
    reply.status = 304;
    return reply;
  }
  reply.headers.emplace_back("Content-Type", content_type_of(kind));
  reply.headers.emplace_back("X-Content-Type-Options", "nosniff");
  // Another site could frame it, and lead the host to click.
  if (kind == Target::Kind::host_page) reply.headers.emplace_back("X-Frame-Options", "SAMEORIGIN");
  if (request.accepts_gzip) reply.headers.emplace_back("Content-Encoding", "gzip");
  reply.body = request.accepts_gzip ? page.gzipped : page.plain;
  return reply;
}

const Pages::Page& Pages::page_for(Target::Kind kind, std::string_view language) {
  Page& page = made_[{kind, language}];
  if (page.plain.empty()) {
    page.plain = content_of(kind, language);
    page.gzipped = gzip(page.plain);
    page.entity_tag = fmt::format("W/\"{:x}\"", std::hash<std::string>{}(page.plain));
  }
  return page;
}

}  // namespace server
}  // namespace crowdsnake
