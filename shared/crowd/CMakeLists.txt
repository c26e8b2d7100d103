add_library(crowdsnake_crowd crowd.cpp person.cpp raider.cpp seek.cpp sight.cpp)
target_link_libraries(crowdsnake_crowd PUBLIC crowdsnake_game)
