set(topics certificates files interfaces local_time open_files ports shell signals standard_streams terminal this_process)
list(TRANSFORM topics APPEND .cpp)

add_library(crowdsnake_platform stop_signal.cpp)
target_link_libraries(crowdsnake_platform PRIVATE crowdsnake_base Boost::headers OpenSSL::SSL)
# Otherwise Boost.Process would need Boost.Filesystem, which is a library of its own to install.
target_compile_definitions(crowdsnake_platform PUBLIC BOOST_PROCESS_USE_STD_FS)
crowdsnake_skip_optimising(posix/shell.cpp windows/shell.cpp)

if(WIN32)
  list(TRANSFORM topics PREPEND windows/)
  target_sources(crowdsnake_platform PRIVATE ${topics} windows/browser.cpp windows/system.cpp windows/thread_locals.cpp)
  target_link_libraries(crowdsnake_platform PUBLIC crypt32 iphlpapi mswsock winmm ws2_32)
  target_link_options(crowdsnake_platform PUBLIC LINKER:--wrap=__cxa_thread_atexit,--undefined=__wrap___cxa_thread_atexit)
  # Each file needs the system's headers in an order of its own.
  set_target_properties(crowdsnake_platform PROPERTIES UNITY_BUILD OFF)
  return()
endif()

list(TRANSFORM topics PREPEND posix/)
target_sources(crowdsnake_platform PRIVATE ${topics} posix/children.cpp)
if(APPLE)
  target_sources(crowdsnake_platform PRIVATE macos/browser.cpp)
else()
  target_sources(crowdsnake_platform PRIVATE linux/browser.cpp)
endif()

if(NOT CROWDSNAKE_WINDOW)
  return()
endif()

# A target of its own, so that the server links to no window system.
add_library(crowdsnake_desktop posix/audio_defaults.cpp)
target_link_libraries(crowdsnake_desktop PUBLIC sfml-window)
if(APPLE)
  target_sources(crowdsnake_desktop PRIVATE macos/desktop.cpp macos/keyboard.cpp)
  target_link_libraries(crowdsnake_desktop PRIVATE crowdsnake_platform)
else()
  target_sources(crowdsnake_desktop PRIVATE x11/desktop.cpp x11/keyboard.cpp)
  pkg_check_modules(desktop REQUIRED IMPORTED_TARGET x11 dbus-1)
  target_link_libraries(crowdsnake_desktop PRIVATE PkgConfig::desktop)
endif()
