add_library(crowdsnake_match
  agreement_log.cpp best_scores.cpp built_in.cpp card_words.cpp events.cpp local_voters.cpp match.cpp phases.cpp
  plan_reader.cpp progress.cpp standings.cpp status.cpp)
target_link_libraries(crowdsnake_match PUBLIC crowdsnake_protocol PRIVATE tomlplusplus::tomlplusplus)
crowdsnake_skip_optimising(plan_reader.cpp)
foreach(name opener class party stream)
  crowdsnake_embed(crowdsnake_match ${name}_match "${CMAKE_CURRENT_SOURCE_DIR}/built_in/${name}.toml")
endforeach()
