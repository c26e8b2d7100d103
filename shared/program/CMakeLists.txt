add_library(crowdsnake_program log.cpp program.cpp spool.cpp)
target_link_libraries(crowdsnake_program PUBLIC crowdsnake_net crowdsnake_platform CLI11::CLI11 fmt::fmt Threads::Threads)
