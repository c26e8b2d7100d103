add_library(crowdsnake_replay daily_log.cpp new_file.cpp recorder.cpp replay.cpp replay_lines.cpp team_names.cpp)
target_link_libraries(crowdsnake_replay PUBLIC crowdsnake_protocol crowdsnake_program)
