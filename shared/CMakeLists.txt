foreach(folder base input tally game crowd protocol platform net program replay)
  add_subdirectory(${folder})
endforeach()
