#pragma once

#include "server/http/polling.hpp"
#include "server/room/rooms.hpp"

// The requests with which rooms are hosted from a browser.
namespace crowdsnake::server {

// Of a URL for a QR code.
inline constexpr std::size_t longest_invite = 600;

// `GET rooms` asks whether `POST rooms` would be allowed.
Polled open_room(const Request& request, const std::string& address, Services& services, Rooms& rooms);
Polled fetch_remote_key(const Request& request, Services& services, Rooms& rooms);
Polled make_host_link(const Request& request, Services& services);

// The join URL, or where the room has not said or hides it, the room's URL as well as the server knows it.
std::string url_of(const Room& room, const Request& request, const Services& services);

// For a request that has shown the room's remote key.
Reply invite_to_remote(const Room& room, const Request& request, const Services& services);

Reply download(const Tape& tape);

}  // namespace crowdsnake::server
