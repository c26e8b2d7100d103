add_library(crowdsnake_game daily.cpp field.cpp food.cpp game.cpp grid.cpp round.cpp rules.cpp snake.cpp)
target_link_libraries(crowdsnake_game PUBLIC crowdsnake_tally)
