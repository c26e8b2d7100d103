add_library(crowdsnake_net
  address.cpp client.cpp client_stream.cpp event_loop.cpp gzip.cpp http_post.cpp join_address.cpp qr_code.cpp
  room_url.cpp)
target_link_libraries(crowdsnake_net
  PUBLIC crowdsnake_protocol Boost::headers fmt::fmt Threads::Threads
  PRIVATE crowdsnake_platform Boost::url OpenSSL::SSL PkgConfig::qrcodegen)
crowdsnake_skip_optimising(http_post.cpp room_url.cpp)
