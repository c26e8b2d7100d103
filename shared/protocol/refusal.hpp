#pragma once

#include <cstdint>
#include <string_view>

#include "shared/protocol/messages.hpp"

namespace crowdsnake {

// One way of saying no, in the forms that a WebSocket and an HTTP reply need.
struct Refusal {
  std::uint16_t close_code;
  unsigned http_status;
  std::string_view code;
  std::string_view message;  // a close frame holds at most 123 bytes of it

  std::string close_reason() const { return std::string{code}.append(": ").append(message); }
  Error error() const { return {std::string{code}, std::string{message}}; }
};

namespace refusal {

inline constexpr Refusal bad_vote{0, 400, "bad_vote", "A vote is one character from 0 to O."};
inline constexpr Refusal replaced{4001, 409, "replaced", "A newer connection has taken over."};
inline constexpr Refusal bad_key{4401, 401, "bad_key", "The first message must be a hello with the right key."};
inline constexpr Refusal no_bearer{4401, 401, "bad_key", "This needs Authorization: Bearer with the host key."};
inline constexpr Refusal room_taken{4401, 401, "bad_key", "Another host has this room open."};
inline constexpr Refusal no_remote_key{4401, 401, "bad_key", "This needs Authorization: Bearer with the remote key."};
inline constexpr Refusal old_key{4401, 401, "bad_key", "This remote key has been renewed, or is another game's."};
inline constexpr Refusal no_pass{4401, 401, "bad_key", "This needs Authorization: Bearer with a host link's pass."};
inline constexpr Refusal no_owner_key{4401, 401, "bad_key", "This needs Authorization: Bearer with the owner key."};
inline constexpr Refusal revoked{4401, 401, "revoked", "This host link has been revoked. Ask for a new one."};
inline constexpr Refusal needs_code{4401, 401, "bad_key", "A host link opens only rooms with a code."};
inline constexpr Refusal stale_proof{4408, 408, "stale_proof", "The proof is used, or its time is not the server's."};
inline constexpr Refusal locked{4403, 403, "locked", "The host has locked the room."};
inline constexpr Refusal removed{4403, 403, "removed", "The host has removed this player."};
inline constexpr Refusal no_room{4404, 404, "no_room", "There is no such room."};
inline constexpr Refusal full{4429, 429, "full", "The game is full."};
inline constexpr Refusal address_full{4429, 429, "full", "Too many players share this address."};
inline constexpr Refusal crowded{4429, 429, "crowded", "This address has its four votes. The host can let more in."};
inline constexpr Refusal which_room{4409, 409, "which_room", "This server has several rooms."};
inline constexpr Refusal rooms_full{4429, 429, "full", "The server has no space for another room."};
inline constexpr Refusal rooms_at_address{4429, 429, "full",
                                          "This address has too many rooms. Close one, or use a host link."};
inline constexpr Refusal bots_full{0, 429, "full", "The server has too many simulated players."};
inline constexpr Refusal not_hosted{4409, 409, "not_hosted", "A game outside the server runs this room."};
inline constexpr Refusal stays_open{0, 409, "stays_open", "Only a hosted room with a code can be closed."};
inline constexpr Refusal teams_fixed{0, 409, "teams_fixed",
                                     "Teams can be changed only in the lobby, before a match has scored."};
inline constexpr Refusal team_taken{0, 409, "team_taken", "A bot plays that team alone."};
inline constexpr Refusal no_chat{0, 403, "no_chat", "This room cannot read a chat. Its server needs --allow-chat."};
inline constexpr Refusal chats_full{0, 429, "full", "The server reads too many chats."};
inline constexpr Refusal bad_channel{0, 400, "bad_channel", "That is not the name of one channel."};
inline constexpr Refusal no_results{0, 404, "no_results", "No round has been finished yet."};
inline constexpr Refusal no_replay{0, 404, "no_replay", "The room has no such replay."};
inline constexpr Refusal replay_busy{1008, 429, "too_fast", "Other replays are being made. Try again."};
inline constexpr Refusal unsaved{0, 500, "unsaved", "The server cannot write its state folder."};
inline constexpr Refusal daily_busy{1008, 429, "too_fast", "Too many runs are waiting to be checked. Try again."};
inline constexpr Refusal guessing{1008, 429, "too_fast", "Too many wrong codes or keys have come from this address."};
inline constexpr Refusal no_hello{1008, 429, "too_fast", "No hello came within 5 seconds."};
inline constexpr Refusal too_fast{1008, 429, "too_fast", "More than 100 messages a second."};
inline constexpr Refusal too_large{1009, 413, "too_large", "The message is too large."};
inline constexpr Refusal no_display{0, 409, "no_display", "No display is connected to this room."};
inline constexpr Refusal no_player{0, 404, "no_player", "No such player or address is in the room."};
inline constexpr Refusal no_removal{0, 404, "no_removal", "No such removal is in force."};
inline constexpr Refusal stopping{1001, 503, "stopping", "The server is stopping."};
inline constexpr Refusal bad_request{1002, 400, "bad_request", "This is not a valid HTTP request."};
inline constexpr Refusal head_too_large{1009, 431, "too_large", "The request's head is over 32 KiB."};
inline constexpr Refusal not_found{4404, 404, "not_found", "There is nothing at this address."};
inline constexpr Refusal wrong_method{1002, 405, "wrong_method", "This address does not take that method."};
inline constexpr Refusal not_upgraded{1002, 426, "not_websocket", "This address takes only WebSocket connections."};

}  // namespace refusal
}  // namespace crowdsnake
