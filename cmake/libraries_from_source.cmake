# The targets of libraries.cmake, compiled here from Debian 12's sources: for another system, for another C++ library,
# or for a static program.
crowdsnake_fetch(headers simdjson qrcodegen)

function(crowdsnake_library_from_source alias include)
  string(MAKE_C_IDENTIFIER "${alias}" name)
  if(ARGN)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC "${include}")
    target_compile_options(${name} PRIVATE -w)
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE "${include}")
  endif()
  add_library(${alias} ALIAS ${name})
endfunction()

set(headers "${CROWDSNAKE_LIBRARIES}/headers")
foreach(alias Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  crowdsnake_library_from_source(${alias} "${headers}")
endforeach()
target_compile_definitions(fmt__fmt INTERFACE FMT_HEADER_ONLY)

file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
crowdsnake_library_from_source(Boost::url "${headers}" "${PROJECT_BINARY_DIR}/boost_url.cpp")

set(folder "${CROWDSNAKE_LIBRARIES}/qrcodegen/cpp")
crowdsnake_library_from_source(PkgConfig::qrcodegen "${folder}" "${folder}/qrcodegen.cpp")

set(folder "${CROWDSNAKE_LIBRARIES}/simdjson/singleheader")
crowdsnake_library_from_source(simdjson::simdjson "${folder}" "${folder}/simdjson.cpp")

if(WIN32)
  # MinGW does not align its stack for AVX (GCC's bug 54412).
  target_compile_definitions(simdjson__simdjson PUBLIC SIMDJSON_IMPLEMENTATION_HASWELL=0 SIMDJSON_IMPLEMENTATION_ICELAKE=0)

  crowdsnake_fetch(openssl_for_windows)
  set(folder "${CROWDSNAKE_LIBRARIES}/openssl_for_windows")
  add_library(OpenSSL::Crypto STATIC IMPORTED)
  set_target_properties(OpenSSL::Crypto PROPERTIES IMPORTED_LOCATION "${folder}/libcrypto.a")
  target_include_directories(OpenSSL::Crypto INTERFACE "${folder}/include")
  target_link_libraries(OpenSSL::Crypto INTERFACE crypt32 ws2_32)
  add_library(OpenSSL::SSL STATIC IMPORTED)
  set_target_properties(OpenSSL::SSL PROPERTIES IMPORTED_LOCATION "${folder}/libssl.a")
  target_link_libraries(OpenSSL::SSL INTERFACE OpenSSL::Crypto)
else()
  set(OPENSSL_USE_STATIC_LIBS ${CROWDSNAKE_STATIC})
  find_package(OpenSSL 3 REQUIRED)
endif()
