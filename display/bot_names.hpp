#pragma once

#include "display/catalogue.hpp"
#include "shared/game/world.hpp"

// What a replay's bots are called on the screen, as in client-web/screen/bot-names.js.
namespace crowdsnake::display {

// Short enough for a scoreboard. Empty where the team has no bot, or its name cannot be drawn.
std::string bot_label(const World& world, int team);

// It names a bot that has won. Empty before the results.
std::string verdict_text(const Catalogue& words, const World& world);

}  // namespace crowdsnake::display
