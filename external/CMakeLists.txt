# Names each dependency external::<name>. They come from the system's packages, which scripts/install-packages lists,
# or with AGEVIEW_FROM_SOURCE are built here.

function(external name)
    add_library(external_${name} INTERFACE)
    target_link_libraries(external_${name} INTERFACE ${ARGN})
    add_library(external::${name} ALIAS external_${name})
endfunction()

# Has the licence of something that ends up inside the program installed with it.
function(external_licence name file)
    install(FILES ${file} DESTINATION ${AGEVIEW_DOC_DIR}/licences RENAME ${name}.txt OPTIONAL)
endfunction()

find_package(Threads REQUIRED GLOBAL)
external(threads Threads::Threads)

if(AGEVIEW_FROM_SOURCE)
    include(from_source.cmake)
else()
    include(from_system.cmake)
endif()
target_compile_definitions(external_imgui INTERFACE GLFW_INCLUDE_NONE) # glad declares OpenGL.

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
target_include_directories(stb_codecs SYSTEM PUBLIC ${stb_INCLUDE_DIR})
target_compile_definitions(stb_codecs PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO)
target_link_libraries(stb_codecs PRIVATE external::zlib)
external(stb stb_codecs)

# Likewise tinygltf, which here reads no files and no pictures.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#include <fstream>
#include <nlohmann/json.hpp>
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <tiny_gltf.h>
]])
add_library(tinygltf_writer STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
target_include_directories(tinygltf_writer SYSTEM PUBLIC ${tinygltf_INCLUDE_DIR})
target_compile_definitions(tinygltf_writer PUBLIC TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_compile_options(tinygltf_writer PRIVATE -O1)
target_link_libraries(tinygltf_writer PUBLIC external::json)
external(tinygltf tinygltf_writer)

find_file(AGEVIEW_FONT Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(AGEVIEW_BOLD_FONT Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter NO_CMAKE_FIND_ROOT_PATH REQUIRED)
external_licence(inter /usr/share/doc/fonts-inter/copyright)
find_file(AGEVIEW_ICON_FONT MaterialIcons-Regular.ttf
    PATHS /usr/share/fonts/truetype/material-design-icons-iconfont NO_CMAKE_FIND_ROOT_PATH REQUIRED)
external_licence(material-icons /usr/share/doc/fonts-material-design-icons-iconfont/copyright)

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
add_library(glad STATIC ${glad}/src/gl.c $<$<PLATFORM_ID:Linux>:${glad}/src/egl.c>)
target_include_directories(glad SYSTEM PUBLIC ${glad}/include)
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})
external(glad glad)
external_licence(glad /usr/share/doc/python3-glad/copyright)
