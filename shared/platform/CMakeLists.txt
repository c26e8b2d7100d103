add_library(crowdsnake_platform
  posix/browser.cpp posix/files.cpp posix/interfaces.cpp posix/local_time.cpp posix/open_files.cpp posix/shell.cpp
  posix/signals.cpp posix/standard_streams.cpp posix/terminal.cpp)
target_link_libraries(crowdsnake_platform PRIVATE crowdsnake_base)

if(NOT CROWDSNAKE_DISPLAY)
  return()
endif()

# A target of its own, so that the server links to no window system.
add_library(crowdsnake_desktop posix/audio_defaults.cpp)
target_link_libraries(crowdsnake_desktop PUBLIC sfml-window)
if(APPLE)
  target_sources(crowdsnake_desktop PRIVATE sfml/desktop.cpp sfml/keyboard.cpp)
else()
  target_sources(crowdsnake_desktop PRIVATE x11/desktop.cpp x11/keyboard.cpp)
  pkg_check_modules(desktop REQUIRED IMPORTED_TARGET x11 dbus-1)
  target_link_libraries(crowdsnake_desktop PRIVATE PkgConfig::desktop)
endif()
