include_guard()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CROWDSNAKE_CHECKOUT)
set(CROWDSNAKE_LIBRARIES "${CROWDSNAKE_CHECKOUT}/build/libraries")

# crowdsnake_fetch(NAME...) puts each into CROWDSNAKE_LIBRARIES/NAME, unless it is there.
function(crowdsnake_fetch)
  execute_process(COMMAND "${CROWDSNAKE_CHECKOUT}/scripts/fetch-libraries" ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
