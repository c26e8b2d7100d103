#pragma once

#include <filesystem>

#include "server/interfaces.hpp"

// The server's calls to the operating system.
namespace crowdsnake::server {

std::vector<Interface> list_interfaces();

std::filesystem::path home_folder();

enum class Existing { keep, replace };

// The file appears whole or not at all, readable by its owner alone. Throws `std::system_error`.
void write_private_file(const std::filesystem::path& path, std::string_view text, Existing existing);

}  // namespace crowdsnake::server
