if(CROWDSNAKE_WINDOW)
  add_executable(crowdsnake-paint-window paint_window.cpp)
  target_link_libraries(crowdsnake-paint-window PRIVATE crowdsnake_window)
endif()
