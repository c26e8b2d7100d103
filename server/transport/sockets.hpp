#pragma once

// `Arrivals`, `SocketSet` and `TcpSocket` exist twice, and are used alike. All above them is written once.
#ifdef CROWDSNAKE_EPOLL
#include "server/transport/epoll/socket_set.hpp"
#include "server/transport/epoll/tcp_socket.hpp"
#else
#include "server/transport/asio/socket_set.hpp"
#include "server/transport/asio/tcp_socket.hpp"
#endif
