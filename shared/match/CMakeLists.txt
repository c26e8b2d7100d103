add_library(crowdsnake_match agreement_log.cpp best_scores.cpp events.cpp local_voters.cpp match.cpp phases.cpp status.cpp)
target_link_libraries(crowdsnake_match PUBLIC crowdsnake_protocol)
