find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# RapidCheck and Beast use std::aligned_storage, which clang reports even from a system header.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

function(crowdsnake_test name library)
  add_executable(test-${name} ${ARGN})
  target_link_libraries(test-${name} PRIVATE ${library} GTest::gtest_main rapidcheck)
  target_compile_options(test-${name} PRIVATE -O0)
  gtest_discover_tests(test-${name} DISCOVERY_MODE PRE_TEST)
endfunction()

crowdsnake_test(shared crowdsnake_replay
  shared/client_test.cpp shared/game_test.cpp shared/grid_test.cpp shared/properties_test.cpp
  shared/protocol_test.cpp shared/replay_test.cpp shared/tally_test.cpp
  shared/json_limits_test.cpp shared/spool_test.cpp shared/files_test.cpp)
target_sources(test-shared PRIVATE shared/page_types_test.cpp)
target_compile_definitions(test-shared PRIVATE CROWDSNAKE_PAGE_TYPES="${PROJECT_SOURCE_DIR}/client-web/protocol.d.ts")
crowdsnake_test(match "crowdsnake_match;crowdsnake_replay"
  shared/match_flow_test.cpp shared/match_plan_test.cpp shared/match_property_test.cpp shared/match_test.cpp
  shared/teams_test.cpp shared/language_test.cpp)
crowdsnake_test(games "crowdsnake_match;crowdsnake_crowd" shared/fog_test.cpp shared/games_test.cpp shared/raid_test.cpp)
crowdsnake_test(merit crowdsnake_crowd shared/merit_test.cpp shared/points_test.cpp shared/resting_test.cpp)
crowdsnake_test(server crowdsnake_server
  server/admission_test.cpp server/cluster_test.cpp server/door_test.cpp server/feed_test.cpp
  server/hosted_test.cpp server/ledger_test.cpp server/network_test.cpp server/room_test.cpp
  server/fog_test.cpp server/kept_teams_test.cpp)
crowdsnake_test(bots crowdsnake_bots bots/bots_test.cpp shared/chat_test.cpp bots/process_test.cpp
  bots/names_test.cpp bots/report_test.cpp bots/tournament_test.cpp)
target_link_libraries(test-bots PRIVATE nlohmann_json::nlohmann_json)
if(CROWDSNAKE_WINDOW AND CROWDSNAKE_TERMINAL)
  crowdsnake_test(display "crowdsnake_terminal;crowdsnake_window"
    display/clicker_test.cpp display/display_test.cpp display/input_test.cpp display/saved_game_test.cpp
    display/sparks_test.cpp display/terminal_games_test.cpp display/vote_layout_test.cpp
    display/window_language_test.cpp display/words_test.cpp display/bot_names_test.cpp)
endif()

crowdsnake_test(corpus "crowdsnake_server;crowdsnake_bots;crowdsnake_match" fuzz/corpus_test.cpp fuzz/readers.cpp)
target_compile_definitions(test-corpus PRIVATE CROWDSNAKE_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus")

# It builds only with the `fuzz` preset.
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.cpp fuzz/readers.cpp)
target_link_libraries(fuzz PRIVATE crowdsnake_server crowdsnake_bots -fsanitize=fuzzer)

add_subdirectory(parity)
