foreach(folder base language input tally game crowd protocol match platform net program replay chat)
  add_subdirectory(${folder})
endforeach()
