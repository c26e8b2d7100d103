add_library(crowdsnake_platform open_files.cpp system.cpp)
