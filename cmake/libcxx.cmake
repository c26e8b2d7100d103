# The toolchain of the `libcxx` preset: the compiler and the C++ library of a Mac, on Debian 12.
include("${CMAKE_CURRENT_LIST_DIR}/fetch.cmake")

find_program(CMAKE_CXX_COMPILER clang++-22)
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "There is no clang 22 here. `scripts/test-downloads libcxx` installs it, and builds.")
endif()

crowdsnake_fetch(libcxx)
set(llvm "${CROWDSNAKE_LIBRARIES}/libcxx/usr/lib/llvm-22")
set(CMAKE_CXX_FLAGS_INIT "-nostdinc++ -isystem '${llvm}/include/c++/v1'")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib++ -Qunused-arguments")
set(CMAKE_CXX_STANDARD_LIBRARIES "'${llvm}/lib/libc++.a' '${llvm}/lib/libc++abi.a'")
