#pragma once

#include <map>

#include "server/http/exchange.hpp"

namespace crowdsnake::server {

// The pages and scripts that are compiled in. Each is put into a language, and compressed, when it is first asked for.
class Pages {
 public:
  // The one that the request's target names, in the language of its `?lang=` or else of its browser.
  Reply serve(const Request& request);

 private:
  struct Page {
    std::string plain;
    std::string gzipped;
    std::string entity_tag;
  };

  const Page& page_for(Target::Kind kind, std::string_view language);

  std::map<std::pair<Target::Kind, std::string_view>, Page> made_;
};

}  // namespace crowdsnake::server
