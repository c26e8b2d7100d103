add_library(crowdsnake_tally account.cpp ballot_box.cpp direction.cpp judging.cpp merit_meter.cpp steering.cpp tally.cpp)
target_link_libraries(crowdsnake_tally PUBLIC crowdsnake_base crowdsnake_input)
