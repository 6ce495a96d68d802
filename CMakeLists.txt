cmake_minimum_required(VERSION 3.25)
project(ageview VERSION 0.1.0 LANGUAGES C CXX)

option(AGEVIEW_TESTS "Build the tests" OFF)
option(AGEVIEW_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(cmake/embed.cmake)
include(cmake/layers.cmake)

add_subdirectory(external)
add_subdirectory(src)
if(AGEVIEW_TESTS)
    add_subdirectory(tests)
endif()
