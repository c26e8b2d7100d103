cmake_minimum_required(VERSION 4.4)
project(crowdsnake VERSION 0.2.0 DESCRIPTION "A room steers a snake together" LANGUAGES CXX)
if(WIN32)
  enable_language(RC)
endif()

# The build for Windows is exempt, since Debian's MinGW-w64 is GCC 12.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT MINGW)
  message(FATAL_ERROR "Crowdsnake needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Put a newer g++ on PATH or name it in CXX, and remove ${PROJECT_BINARY_DIR}.")
endif()

option(CROWDSNAKE_DISPLAY "Build the game, and not only the server and the bots" ON)
option(CROWDSNAKE_NATS "Build --nats in, where libnats is found" ON)
option(CROWDSNAKE_TESTS "Build the tests and benchmarks" OFF)
option(CROWDSNAKE_LIBRARIES_FROM_SOURCE "Compile the libraries from Debian's sources" OFF)
include(CMakeDependentOption)
# A build of each file by itself is there to find missing includes, which this would hide.
cmake_dependent_option(CROWDSNAKE_PRECOMPILE "Parse the large library headers once, for all targets" OFF
                       CMAKE_UNITY_BUILD OFF)
cmake_dependent_option(CROWDSNAKE_STATIC "Link programs that need no library" OFF CROWDSNAKE_LIBRARIES_FROM_SOURCE OFF)
# SFML 2's headers do not compile with a current libc++, which is a Mac's C++ library.
if(APPLE)
  set(window_by_default OFF)
else()
  set(window_by_default ON)
endif()
cmake_dependent_option(CROWDSNAKE_WINDOW "Give the game its window, which needs SFML" ${window_by_default}
                       "CROWDSNAKE_DISPLAY;UNIX" OFF)
cmake_dependent_option(CROWDSNAKE_TERMINAL "Give the game its terminal view, which needs ncurses" ON
                       "CROWDSNAKE_DISPLAY;UNIX" OFF)
cmake_dependent_option(CROWDSNAKE_EPOLL "Serve sockets with epoll, and not as plain Asio sockets" ON LINUX OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Without contraction, a seed gives the same game on every compiler and processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)
add_compile_definitions(BOOST_ASIO_NO_DEPRECATED CROWDSNAKE_VERSION="${PROJECT_VERSION}")
include_directories("${PROJECT_SOURCE_DIR}")

find_package(Threads REQUIRED)
if(CROWDSNAKE_LIBRARIES_FROM_SOURCE)
  include(cmake/fetch.cmake)
  include(cmake/libraries_from_source.cmake)
else()
  include(cmake/libraries.cmake)
endif()
if(CROWDSNAKE_WINDOW)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
endif()

include(cmake/tables.cmake)
include(cmake/targets.cmake)

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(bots)
if(CROWDSNAKE_DISPLAY)
  add_subdirectory(display)
endif()
if(NOT CROWDSNAKE_LIBRARIES_FROM_SOURCE)
  add_subdirectory(packaging)
endif()
if(CROWDSNAKE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(CROWDSNAKE_PRECOMPILE)
  include(cmake/precompile.cmake)
endif()
