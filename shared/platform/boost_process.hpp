#pragma once

// The first version of Boost.Process, since the second has no process groups. Boost 1.86 moved it into a folder.
#include <boost/version.hpp>
#include <utility>

// Its Windows side uses this and does not include it.
#ifdef _WIN32
#include <boost/winapi/handle_info.hpp>
#endif

#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/async_pipe.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/cmd.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
namespace crowdsnake {
namespace process = boost::process::v1;
}
#else
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/cmd.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
namespace crowdsnake {
namespace process = boost::process;
}
#endif
