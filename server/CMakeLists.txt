add_library(crowdsnake_server
  transport/websocket.cpp transport/http.cpp transport/connections.cpp transport/line.cpp transport/listener.cpp
  transport/liveness.cpp
  http/pages.cpp http/router.cpp http/target.cpp
  room/crowd_sessions.cpp room/door.cpp room/feed.cpp room/host_sessions.cpp room/players.cpp room/room.cpp
  room/rooms.cpp room/roster.cpp
  capacity.cpp daily.cpp guess_brake.cpp interfaces.cpp join_urls.cpp keys.cpp metrics.cpp options.cpp server.cpp
  state_folder.cpp system.cpp)
target_link_libraries(crowdsnake_server PUBLIC crowdsnake_client PRIVATE Boost::url OpenSSL::Crypto)
if(APPLE)
  pkg_check_modules(epoll REQUIRED IMPORTED_TARGET epoll-shim)
  target_link_libraries(crowdsnake_server PRIVATE PkgConfig::epoll)
endif()

set(web "${PROJECT_SOURCE_DIR}/client-web")
crowdsnake_embed(crowdsnake_server pad "${web}/pad.html" PAGE)
crowdsnake_embed(crowdsnake_server watch "${web}/watch.html" PAGE)
crowdsnake_embed(crowdsnake_server remote "${web}/remote.html" PAGE)
crowdsnake_embed(crowdsnake_server board "${web}/board.js" PAGE)

add_executable(crowdsnake-server main.cpp)
target_link_libraries(crowdsnake-server PRIVATE crowdsnake_server)
crowdsnake_skip_optimising(main.cpp options.cpp)
