add_library(crowdsnake_tally ballot_box.cpp direction.cpp steering.cpp tally.cpp)
target_link_libraries(crowdsnake_tally PUBLIC crowdsnake_base crowdsnake_input)
