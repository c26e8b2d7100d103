add_library(crowdsnake_server
  transport/websocket.cpp transport/http.cpp transport/connections.cpp transport/listener.cpp transport/liveness.cpp
  transport/lone_bytes.cpp transport/stream.cpp

  http/daily.cpp http/hosting.cpp http/pages.cpp http/polling.cpp http/router.cpp http/target.cpp
  http/worker.cpp
  hosted/hosted_match.cpp hosted/hosted_room.cpp hosted/rehearsal.cpp hosted/tape.cpp
  points/ledger.cpp points/saved_numbers.cpp points/scorekeeper.cpp
  room/address_limit.cpp room/board_frames.cpp
  room/control_sessions.cpp room/controls.cpp room/crowd_sessions.cpp room/details.cpp
  room/door.cpp room/door_record.cpp room/doorkeeper.cpp room/feed.cpp room/fog.cpp room/leavers.cpp room/players.cpp
  room/room.cpp room/room_console.cpp room/room_keys.cpp room/room_match.cpp room/rooms.cpp
  room/roster.cpp room/watchers.cpp room/waves.cpp
  cluster/moves.cpp cluster/note.cpp cluster/relays.cpp cluster/room_relay.cpp cluster/shared_door.cpp
  access/capacity.cpp access/guess_brake.cpp access/keys.cpp access/passes.cpp access/remote_proofs.cpp
  network/interfaces.cpp network/join_urls.cpp network/networks.cpp
  state/slot.cpp state/state_folder.cpp
  app/host_link.cpp app/metrics.cpp app/options.cpp app/server.cpp)
target_link_libraries(crowdsnake_server
  PUBLIC crowdsnake_chat crowdsnake_crowd crowdsnake_match crowdsnake_program crowdsnake_replay PRIVATE OpenSSL::Crypto)

if(CROWDSNAKE_NATS AND nats_FOUND)
  target_sources(crowdsnake_server PRIVATE cluster/join.cpp cluster/leased_numbers.cpp cluster/nats_bus.cpp)
  target_link_libraries(crowdsnake_server PRIVATE PkgConfig::nats)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ takes a file in a batch for a header, and then objects to its local types as members.
    set_source_files_properties(cluster/nats_bus.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
else()
  target_sources(crowdsnake_server PRIVATE cluster/without_nats.cpp)
endif()

if(CROWDSNAKE_EPOLL)
  target_sources(crowdsnake_server PRIVATE transport/epoll/socket_set.cpp transport/epoll/tcp_socket.cpp)
  target_compile_definitions(crowdsnake_server PUBLIC CROWDSNAKE_EPOLL)
endif()

set(web "${PROJECT_SOURCE_DIR}/client-web")
crowdsnake_embed(crowdsnake_server pad "${web}/pad.html" PAGE)
crowdsnake_embed(crowdsnake_server watch "${web}/watch.html" PAGE)
crowdsnake_embed(crowdsnake_server remote "${web}/remote.html" PAGE)
crowdsnake_embed(crowdsnake_server host "${web}/host.html" PAGE)
crowdsnake_embed(crowdsnake_server board "${web}/board.js" PAGE)

crowdsnake_add_program(crowdsnake-server main.cpp)
target_link_libraries(crowdsnake-server PRIVATE crowdsnake_server)
crowdsnake_skip_optimising(main.cpp app/options.cpp)
