# crowdsnake_embed(TARGET NAME FILE [PAGE])
#
# Compiles FILE into TARGET as `const std::string_view crowdsnake::embedded::NAME`. A PAGE gets its scripts, style
# sheets and tables inlined.
function(crowdsnake_embed target name file)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  set(inputs "${file}")
  if(ARGN STREQUAL "PAGE")
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/client-web/*")
    file(GLOB tables "${CROWDSNAKE_GENERATED}/*.js")
    list(APPEND inputs ${tables})
  endif()
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DINPUT=${file}" "-DOUTPUT=${output}" "-DKIND=${ARGN}"
            "-DTABLES=${CROWDSNAKE_GENERATED}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${inputs} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# The options of code that runs seldom and whose templates take long to optimise, such as the reading of options.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT MINGW AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  # As quick to compile as -O0. The linker may give all other code these files' copies of std::string and the like.
  # At this level GCC takes initialised members for uninitialised ones.
  set(CROWDSNAKE_COLD_OPTIONS -Og -Wno-maybe-uninitialized)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    # These come with -O2, and the precompiled header is refused without them.
    list(APPEND CROWDSNAKE_COLD_OPTIONS -munroll-only-small-loops -mvzeroupper)
  endif()
else()
  set(CROWDSNAKE_COLD_OPTIONS -O0)
endif()

function(crowdsnake_skip_optimising)
  # Options of its own take a file out of its batch, which a debug build would pay for and gain nothing by.
  if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    return()
  endif()
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${CROWDSNAKE_COLD_OPTIONS}")
endfunction()

# Compiles all files of each TARGET as one, where a second batch would mostly repeat the first one's templates.
function(crowdsnake_one_batch)
  set_target_properties(${ARGN} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# crowdsnake_add_program(NAME SOURCE...)
#
# One of the three programs, with what its system needs to find in the file itself.
function(crowdsnake_add_program program)
  add_executable(${program} ${ARGN})
  if(CROWDSNAKE_STATIC)
    target_link_options(${program} PRIVATE -static)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The packages go to machines whose C++ library is older than this compiler's.
    target_link_options(${program} PRIVATE -static-libstdc++)
  endif()
  if(WIN32)
    set(folder "${PROJECT_SOURCE_DIR}/packaging/windows")
    configure_file("${folder}/program.rc.in" ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" PROPERTIES
      INCLUDE_DIRECTORIES "${folder}" OBJECT_DEPENDS "${folder}/program.manifest")
  elseif(CROWDSNAKE_STATIC)
    target_sources(${program} PRIVATE "${PROJECT_SOURCE_DIR}/shared/platform/linux/static_glibc.cpp")
  endif()
endfunction()
