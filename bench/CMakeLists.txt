find_package(benchmark REQUIRED)

add_executable(bench-playability games.cpp playability.cpp simulation.cpp trials.cpp wreckers.cpp)
target_link_libraries(bench-playability PRIVATE crowdsnake_bots)

if(CROWDSNAKE_WINDOW)
  add_executable(bench-frame frame.cpp)
  target_link_libraries(bench-frame PRIVATE crowdsnake_window benchmark::benchmark_main)
  # Google Benchmark's macros use __COUNTER__.
  target_compile_options(bench-frame PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
endif()

add_executable(bench-load load/load.cpp load/main.cpp load/peer.cpp load/turns.cpp load/worlds.cpp)
target_link_libraries(bench-load PRIVATE crowdsnake_crowd crowdsnake_program)

add_executable(bench-json json.cpp)
target_link_libraries(bench-json PRIVATE crowdsnake_protocol nlohmann_json::nlohmann_json)
