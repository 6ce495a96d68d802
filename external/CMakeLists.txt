# Finds or generates each dependency and names it external::<name>. scripts/install-packages lists the Debian packages.

find_package(PkgConfig REQUIRED)

function(external name)
    add_library(external_${name} INTERFACE)
    target_link_libraries(external_${name} INTERFACE ${ARGN})
    add_library(external::${name} ALIAS external_${name})
endfunction()

# For a library that ships neither a CMake package nor a pkg-config file.
function(external_plain name header library)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    external(${name} ${${name}_LIBRARY})
    target_include_directories(external_${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

foreach(package Threads ZLIB fmt glm glfw3 CLI11 nlohmann_json)
    find_package(${package} REQUIRED GLOBAL)
endforeach()
external(threads Threads::Threads)
external(zlib ZLIB::ZLIB)
external(fmt fmt::fmt)
external(glm glm::glm)
external(glfw glfw)
external(cli11 CLI11::CLI11)
external(json nlohmann_json::nlohmann_json)
external_plain(squish squish.h squish)
external_plain(mbedcrypto mbedtls/aes.h mbedcrypto)

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
external(imgui PkgConfig::imgui glfw ${CMAKE_DL_LIBS})

find_package(Bullet REQUIRED)
external(bullet ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(external_bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})

# Without OpenAL everything works but sound.
find_package(OpenAL GLOBAL)
external(openal $<$<BOOL:${OPENAL_FOUND}>:OpenAL::OpenAL>)
target_compile_definitions(external_openal INTERFACE AGEVIEW_SOUND=$<BOOL:${OPENAL_FOUND}>)

find_file(AGEVIEW_FONT Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)

# stb_image is compiled here with JPEG and PNG only: the shared library accepts many more formats, and sanitizers
# cannot see into it.
find_path(stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#include <stb_vorbis.h>
]])
add_library(stb_codecs STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(stb_codecs SYSTEM PUBLIC ${stb_INCLUDE_DIR})
target_compile_definitions(stb_codecs PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO)
external(stb stb_codecs)

# glad belongs to the system's Python, which may not be the first on PATH.
function(has_glad result python)
    execute_process(COMMAND ${python} -c "import glad" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(GLAD_PYTHON NAMES python3 python HINTS /usr/bin VALIDATOR has_glad REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
set(gl_extensions GL_KHR_debug,GL_EXT_texture_compression_s3tc,GL_EXT_texture_filter_anisotropic)
set(egl_extensions EGL_EXT_platform_base,EGL_EXT_platform_device,EGL_EXT_device_enumeration,EGL_MESA_platform_surfaceless)
add_custom_command(OUTPUT ${glad}/src/gl.c ${glad}/src/egl.c
    COMMAND ${GLAD_PYTHON} -m glad --quiet --reproducible --out-path ${glad} --api gl:core=4.1 --extensions ${gl_extensions} c
    COMMAND ${GLAD_PYTHON} -m glad --quiet --reproducible --out-path ${glad} --api egl=1.5 --extensions ${egl_extensions} c --loader
    VERBATIM)
add_library(glad STATIC ${glad}/src/gl.c ${glad}/src/egl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad}/include)
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})
external(glad glad)
