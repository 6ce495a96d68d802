# Names each dependency external::<name>. Each comes from the system if it is there, and is otherwise built here.

include(finding.cmake)
include(pins.cmake)

find_package(Threads REQUIRED GLOBAL)
external(threads LINK Threads::Threads)

external_headers(cli11 CLI/CLI.hpp include libcli11-dev)
external_headers(fast_float fast_float/fast_float.h include libfast-float-dev)
external_headers(glm glm/glm.hpp . libglm-dev)
external_headers(json nlohmann/json.hpp include nlohmann-json3-dev)
external_headers(stb stb_image.h . libstb-dev)
external_headers(tinygltf tiny_gltf.h . libtinygltf-dev)
external_headers(utfcpp utf8.h source libutfcpp-dev)

external_library(bullet HEADERS btBulletCollisionCommon.h SUFFIXES bullet LIBRARIES BulletCollision LinearMath
    INCLUDE src FILES src/btBulletCollisionAll.cpp src/btLinearMathAll.cpp)
external_library(fmt HEADERS fmt/format.h LIBRARIES fmt INCLUDE include FILES src/format.cc)
external_library(meshoptimizer HEADERS meshoptimizer.h LIBRARIES meshoptimizer
    INCLUDE src FILES src/allocator.cpp src/clusterizer.cpp src/indexgenerator.cpp src/vcacheoptimizer.cpp)
external_library(pugixml HEADERS pugixml.hpp LIBRARIES pugixml INCLUDE src FILES src/pugixml.cpp)
external_library(squish HEADERS squish.h LIBRARIES squish INCLUDE . FILES *.cpp)
external_library(zlib HEADERS zlib.h LIBRARIES z INCLUDE . FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c)

external_library(mbedcrypto HEADERS psa/crypto.h LIBRARIES tfpsacrypto|mbedcrypto INCLUDE include FILES library/*.c)
if(TARGET compiled_mbedcrypto)
    # AES, and what the PSA interface needs to start.
    file(CONFIGURE OUTPUT mbedtls_config.h CONTENT [[
#define MBEDTLS_AES_C
#define MBEDTLS_CIPHER_C
#define MBEDTLS_CTR_DRBG_C
#define MBEDTLS_ENTROPY_C
#define MBEDTLS_PLATFORM_C
#define MBEDTLS_PSA_CRYPTO_C
#define MBEDTLS_SHA256_C
]])
    set(config MBEDTLS_CONFIG_FILE="${CMAKE_CURRENT_BINARY_DIR}/mbedtls_config.h")
    target_compile_definitions(compiled_mbedcrypto PUBLIC ${config})
    target_link_libraries(compiled_mbedcrypto PRIVATE $<$<PLATFORM_ID:Windows>:bcrypt>)
endif()

external_installed(glfw found HEADERS GLFW/glfw3.h LIBRARIES glfw|glfw3)
if(NOT found)
    sources(glfw)
    foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL)
        set(${option} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory(${glfw} glfw EXCLUDE_FROM_ALL)
    external(glfw LINK glfw)
endif()
target_compile_definitions(external_glfw INTERFACE GLFW_INCLUDE_NONE) # glad declares OpenGL.

external_library(imgui HEADERS imgui.h imgui_impl_opengl3.h SUFFIXES imgui imgui/backends LIBRARIES imgui
    INCLUDE . backends FILES imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
# Debian's leaves stb's lettering to the program.
target_link_libraries(external_imgui INTERFACE external::glfw external::stb_codecs ${CMAKE_DL_LIBS})
if(TARGET compiled_imgui)
    target_link_libraries(compiled_imgui PRIVATE external::glfw external::stb)
else()
    external_licence(imgui /usr/share/doc/libimgui-dev/copyright)
endif()

# It must be OpenAL Soft, which alone has alext.h: Apple's framework will not do. Without it the program is silent.
block()
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/openal-soft /usr/local/opt/openal-soft)
    set(CMAKE_FIND_FRAMEWORK NEVER)
    external_installed(openal sound HEADERS alext.h SUFFIXES AL LIBRARIES openal)
    if(AGEVIEW_FROM_SOURCE)
        # It is under the LGPL, so it stays a library of its own, which the user can replace.
        sources(openal)
        foreach(option ALSOFT_UTILS ALSOFT_EXAMPLES ALSOFT_INSTALL ALSOFT_BUILD_IMPORT_LIB ALSOFT_EAX ALSOFT_BACKEND_SNDIO)
            set(${option} OFF CACHE BOOL "")
        endforeach()
        add_subdirectory(${openal} openal EXCLUDE_FROM_ALL)
        external(openal INCLUDE ${openal}/include/AL LINK OpenAL)
        install(FILES $<TARGET_FILE:OpenAL> DESTINATION ${AGEVIEW_LIB_DIR}
            RENAME $<IF:$<PLATFORM_ID:Windows>,OpenAL32.dll,libopenal.so.1>)
        set(sound TRUE)
    elseif(NOT sound)
        external(openal)
    endif()
    target_compile_definitions(external_openal INTERFACE AGEVIEW_SOUND=$<BOOL:${sound}>)
endblock()

# stb_image is compiled here with JPEG and PNG only: the shared library accepts many more formats, and sanitizers
# cannot see into it.
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <zlib.h> // It packs PNG files three times as fast as stb does.
static unsigned char* deflated(unsigned char* data, int size, int* packedSize, int quality) {
    uLongf room = compressBound(size);
    unsigned char* packed = malloc(room);
    if (packed && compress2(packed, &room, data, size, 3) != Z_OK) {
        free(packed);
        return NULL;
    }
    *packedSize = (int)room;
    return packed;
}
#define STBIW_ZLIB_COMPRESS deflated
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#define STB_RECT_PACK_IMPLEMENTATION // ImGui may be linked to this copy of stb_truetype, and needs that.
#include <stb_rect_pack.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#include <stb_vorbis.h>
]])
add_library(stb_codecs STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
# Only Debian gives stb_vorbis the name of a header.
file(CONFIGURE OUTPUT stb/stb_vorbis.h CONTENT [[
#if __has_include(<stb_vorbis.c>)
#include <stb_vorbis.c>
#else
#include_next <stb_vorbis.h>
#endif
]])
target_include_directories(stb_codecs SYSTEM BEFORE PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/stb)
target_compile_definitions(stb_codecs PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO)
target_link_libraries(stb_codecs PUBLIC external::stb PRIVATE external::zlib)
external(stb_codecs LINK stb_codecs)

# Likewise tinygltf, which here reads no files and no pictures.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#include <fstream>
#include <nlohmann/json.hpp>
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <tiny_gltf.h>
]])
add_library(tinygltf_writer STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
target_compile_definitions(tinygltf_writer PUBLIC TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_compile_options(tinygltf_writer PRIVATE -O1)
target_link_libraries(tinygltf_writer PUBLIC external::tinygltf external::json)
external(tinygltf_writer LINK tinygltf_writer)

external_font(AGEVIEW_FONT Inter-Regular.otf inter docs/font-files fonts-inter)
external_font(AGEVIEW_BOLD_FONT Inter-SemiBold.otf inter docs/font-files fonts-inter)
external_font(AGEVIEW_ICON_FONT MaterialIcons-Regular.ttf icons . fonts-material-design-icons-iconfont)

# glad 2 writes the OpenGL loader. It belongs to the system's Python, which may not be the first on PATH.
function(has_glad result python)
    execute_process(COMMAND ${python} -c "import glad.generator" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(GLAD_PYTHON NAMES python3 python HINTS /usr/bin VALIDATOR has_glad)
set(generate ${GLAD_PYTHON} -m glad)
if(NOT GLAD_PYTHON)
    sources(glad)
    find_package(Python3 REQUIRED) # With Jinja2.
    set(generate ${CMAKE_COMMAND} -E env PYTHONPATH=${glad} ${Python3_EXECUTABLE} -m glad)
endif()
set(loader ${CMAKE_CURRENT_BINARY_DIR}/glad)
set(gl_extensions GL_KHR_debug,GL_EXT_texture_compression_s3tc,GL_EXT_texture_filter_anisotropic)
set(egl_extensions EGL_EXT_platform_base,EGL_EXT_platform_device,EGL_EXT_device_enumeration,EGL_MESA_platform_surfaceless)
add_custom_command(OUTPUT ${loader}/src/gl.c ${loader}/src/egl.c
    COMMAND ${generate} --quiet --reproducible --out-path ${loader} --api gl:core=4.1 --extensions ${gl_extensions} c
    COMMAND ${generate} --quiet --reproducible --out-path ${loader} --api egl=1.5 --extensions ${egl_extensions} c --loader
    VERBATIM)
add_library(glad STATIC ${loader}/src/gl.c $<$<PLATFORM_ID:Linux>:${loader}/src/egl.c>)
target_include_directories(glad SYSTEM PUBLIC ${loader}/include)
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})
external(glad LINK glad)
external_licence(glad /usr/share/doc/python3-glad/copyright)
