#pragma once

// Its check of a config file would make a path straight from text, which on Windows garbles all but ASCII.
#define CLI11_HAS_FILESYSTEM 0

#include <CLI/CLI.hpp>
