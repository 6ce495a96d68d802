# Builds the libraries from their makers' sources, at the versions that Debian 12 has where that matters.
#
# With AGEVIEW_SOURCES set, a folder in it that is named as `apt-get source` names it is used and nothing is downloaded.

include(FetchContent)
set(AGEVIEW_SOURCES "" CACHE PATH "A folder of unpacked library sources")

# Sets the variable `name` to the folder of its sources.
function(sources name folder_pattern licence)
    file(GLOB local LIST_DIRECTORIES true ${AGEVIEW_SOURCES}/${folder_pattern}/${licence})
    if(AGEVIEW_SOURCES AND local)
        list(GET local 0 local)
        get_filename_component(folder ${local} DIRECTORY)
    else()
        FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR none)
        FetchContent_MakeAvailable(${name})
        set(folder ${${name}_SOURCE_DIR})
    endif()
    set(${name} ${folder} PARENT_SCOPE)
    external_licence(${name} ${folder}/${licence})
endfunction()

macro(github_sources name folder_pattern licence repository revision)
    sources(${name} ${folder_pattern} ${licence} URL https://github.com/${repository}/archive/${revision}.tar.gz)
endmacro()

github_sources(bullet bullet-* LICENSE.txt bulletphysics/bullet3 3.24)
github_sources(cli11 cli11-* LICENSE CLIUtils/CLI11 v2.1.2)
github_sources(fmt fmtlib-* LICENSE.rst fmtlib/fmt 9.1.0)
github_sources(glfw glfw3-* LICENSE.md glfw/glfw 3.3.8)
github_sources(glm glm-* copying.txt g-truc/glm 0.9.9.8)
github_sources(imgui imgui-* LICENSE.txt ocornut/imgui v1.86)
github_sources(json nlohmann-json3-* LICENSE.MIT nlohmann/json v3.11.2)
github_sources(mbedcrypto mbedtls-* LICENSE Mbed-TLS/mbedtls v2.28.3)
github_sources(openal openal-soft-1.2* COPYING kcat/openal-soft 1.21.1)
github_sources(stb libstb-* LICENSE nothings/stb 8b5f1f3)
github_sources(tinygltf tinygltf-* LICENSE syoyo/tinygltf v2.7.0)
github_sources(utfcpp utfcpp-* LICENSE nemtrif/utfcpp v3.2.3)
github_sources(zlib zlib-* LICENSE madler/zlib v1.2.13)
sources(squish libsquish-* LICENSE.txt URL https://downloads.sourceforge.net/project/libsquish/libsquish-1.15.tgz)

# Compiles the files that match the patterns, if any, without the library's own build files.
function(external_compiled name includes)
    external(${name})
    target_include_directories(external_${name} SYSTEM INTERFACE ${includes})
    if(ARGN)
        list(TRANSFORM ARGN PREPEND ${${name}}/)
        file(GLOB files ${ARGN})
        add_library(compiled_${name} STATIC ${files})
        target_include_directories(compiled_${name} PRIVATE ${includes})
        target_link_libraries(external_${name} INTERFACE compiled_${name})
    endif()
endfunction()

external_compiled(bullet ${bullet}/src src/btBulletCollisionAll.cpp src/btLinearMathAll.cpp)
external_compiled(cli11 ${cli11}/include)
external_compiled(fmt ${fmt}/include src/format.cc)
external_compiled(glm ${glm})
external_compiled(imgui "${imgui};${imgui}/backends" imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
external_compiled(json ${json}/include)
external_compiled(mbedcrypto ${mbedcrypto}/include library/aes*.c library/padlock.c library/platform_util.c)
external_compiled(squish ${squish} *.cpp)
external_compiled(utfcpp ${utfcpp}/source)
external_compiled(zlib ${zlib} adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)
target_compile_options(compiled_bullet PRIVATE -ffunction-sections -w)

foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL ALSOFT_UTILS ALSOFT_EXAMPLES ALSOFT_INSTALL
        ALSOFT_BUILD_IMPORT_LIB)
    set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${glfw} glfw EXCLUDE_FROM_ALL)
external(glfw glfw)
target_link_libraries(compiled_imgui PRIVATE glfw)
target_link_libraries(external_imgui INTERFACE glfw)

# OpenAL Soft is under the LGPL, so it stays a library of its own, which the user can replace.
block()
    set(CMAKE_CXX_STANDARD 14)
    add_subdirectory(${openal} openal EXCLUDE_FROM_ALL)
endblock()
external(openal OpenAL)
target_compile_definitions(external_openal INTERFACE AGEVIEW_SOUND=1)
install(FILES $<TARGET_FILE:OpenAL> DESTINATION ${AGEVIEW_BIN_DIR})

# Debian gives stb_vorbis the name of a header.
file(CONFIGURE OUTPUT stb/stb_vorbis.h CONTENT "#include <stb_vorbis.c>\n")
set(stb_INCLUDE_DIR ${stb} ${CMAKE_CURRENT_BINARY_DIR}/stb)
set(tinygltf_INCLUDE_DIR ${tinygltf})
