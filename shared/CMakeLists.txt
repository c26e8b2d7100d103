add_library(crowdsnake_input input/button_state.cpp)

add_library(crowdsnake_tally tally/ballot_box.cpp tally/direction.cpp tally/steering.cpp tally/tally.cpp)
target_link_libraries(crowdsnake_tally PUBLIC crowdsnake_input)

add_library(crowdsnake_game
  game/daily.cpp game/field.cpp game/food.cpp game/game.cpp game/grid.cpp game/round.cpp game/rules.cpp game/snake.cpp)
target_link_libraries(crowdsnake_game PUBLIC crowdsnake_tally)

add_library(crowdsnake_protocol
  protocol/daily_log.cpp protocol/decode.cpp protocol/encode.cpp protocol/outbox.cpp protocol/replay.cpp)
target_link_libraries(crowdsnake_protocol
  PUBLIC crowdsnake_game PRIVATE fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson)

add_library(crowdsnake_client
  client/address.cpp client/client.cpp client/event_loop.cpp client/http_post.cpp client/log.cpp client/new_file.cpp
  client/open_files.cpp client/qr_code.cpp client/recorder.cpp client/room_url.cpp client/spool.cpp client/wire.cpp)
target_link_libraries(crowdsnake_client
  PUBLIC crowdsnake_protocol Boost::headers CLI11::CLI11 fmt::fmt Threads::Threads
  PRIVATE Boost::url OpenSSL::SSL PkgConfig::qrcodegen)
crowdsnake_skip_optimising(client/http_post.cpp client/room_url.cpp)
