#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/http/exchange.hpp"
#include "server/transport/connections.hpp"
#include "server/transport/stream.hpp"

namespace crowdsnake::server {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Takes the connection over, answers the upgrade, and runs the session until either side ends it.
// `speaks_first` promises that the session sends something at once, which then shares the answer's packet.
void serve_websocket(Connections& all, Stream&& stream, std::size_t peer, const HttpRequest& upgrade,
                     OpenSession open_session, bool speaks_first);

}  // namespace crowdsnake::server
