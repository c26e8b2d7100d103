add_library(crowdsnake_protocol
  board_frame.cpp json_limits.cpp json_value.cpp json_writer.cpp messages.cpp outbox.cpp player_name.cpp records.cpp
  reports.cpp)
target_link_libraries(crowdsnake_protocol
  PUBLIC crowdsnake_game crowdsnake_language Boost::headers fmt::fmt simdjson::simdjson PRIVATE nlohmann_json::nlohmann_json)
