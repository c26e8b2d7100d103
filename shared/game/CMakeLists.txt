add_library(crowdsnake_game
  bearings.cpp cuts.cpp daily.cpp dash.cpp field.cpp food.cpp gold.cpp grid.cpp hints.cpp machine.cpp merit.cpp
  outcome.cpp rocks.cpp round.cpp rules.cpp snake.cpp stars.cpp starts.cpp teams.cpp world.cpp)
target_link_libraries(crowdsnake_game PUBLIC crowdsnake_tally)
target_include_directories(crowdsnake_game PUBLIC "${CROWDSNAKE_GENERATED}")
crowdsnake_one_batch(crowdsnake_game)
crowdsnake_mode_table(crowdsnake_game "${CMAKE_CURRENT_SOURCE_DIR}/modes.json")
crowdsnake_team_table("${CMAKE_CURRENT_SOURCE_DIR}/teams.json")
