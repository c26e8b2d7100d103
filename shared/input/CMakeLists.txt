add_library(crowdsnake_input button_state.cpp)
