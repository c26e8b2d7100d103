#pragma once

#include "display/catalogue.hpp"
#include "display/scene.hpp"
#include "display/terminal/sheet.hpp"

namespace crowdsnake::display {

// Made for 80 × 24 and up. A smaller terminal gets as much as fits.
Sheet lay_out(const Catalogue& words, const Scene& scene, int columns, int rows);

}  // namespace crowdsnake::display
