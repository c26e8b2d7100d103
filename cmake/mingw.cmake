# The toolchain of the `windows` preset.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# The other variant of this compiler has no std::thread.
find_program(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "There is no MinGW-w64 here. `scripts/release windows` installs it, and builds.")
endif()
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# For Windows 10 and later. Beast's templates make more sections than a plain object file holds.
set(CMAKE_CXX_FLAGS_INIT "-D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOGDI -Wa,-mbig-obj")

# Under C++23 its headers define type_info's operator== inline, and so does its static library (GCC's bug 110572).
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--allow-multiple-definition")
