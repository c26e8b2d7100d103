# One precompiled header for all targets.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(crowdsnake_precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
target_link_libraries(crowdsnake_precompiled PRIVATE Boost::headers fmt::fmt)
target_precompile_headers(crowdsnake_precompiled PRIVATE
  <algorithm> <chrono> <deque> <expected> <filesystem> <fstream> <functional> <future> <list> <map> <random> <ranges>
  <set> <sstream> <thread> <unordered_map> <variant> <fmt/format.h>)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # clang loads only what a file uses. GCC would instantiate these headers' templates in every file.
  target_precompile_headers(crowdsnake_precompiled PRIVATE
    <regex> <boost/asio.hpp> <boost/beast/http.hpp> <boost/beast/websocket.hpp> <fmt/chrono.h> <fmt/ranges.h>)
endif()

function(crowdsnake_use_precompiled folder)
  # The tests are not optimised, and GCC refuses a header that was made for code that is.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND folder STREQUAL "${PROJECT_SOURCE_DIR}/tests")
    return()
  endif()
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC_LIBRARY|EXECUTABLE)$")
      target_precompile_headers(${target} REUSE_FROM crowdsnake_precompiled)
      target_link_libraries(${target} PRIVATE fmt::fmt)
    endif()
  endforeach()
  get_directory_property(folders DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    crowdsnake_use_precompiled("${inner}")
  endforeach()
endfunction()

crowdsnake_use_precompiled("${PROJECT_SOURCE_DIR}")
