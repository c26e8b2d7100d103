add_library(crowdsnake_protocol decode.cpp encode.cpp outbox.cpp ../replay/daily_log.cpp)
target_link_libraries(crowdsnake_protocol
  PUBLIC crowdsnake_game PRIVATE fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson)
