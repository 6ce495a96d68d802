# Finds the libraries among the system's packages.

find_package(PkgConfig REQUIRED)

# For a library that ships neither a CMake package nor a pkg-config file.
function(external_plain name header library)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    external(${name} ${${name}_LIBRARY})
    target_include_directories(external_${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

foreach(package ZLIB fmt glm glfw3 CLI11 meshoptimizer nlohmann_json pugixml utf8cpp)
    find_package(${package} REQUIRED GLOBAL)
endforeach()
external(zlib ZLIB::ZLIB)
external(fmt fmt::fmt)
external(glm glm::glm)
external(glfw glfw)
external(cli11 CLI11::CLI11)
external(json nlohmann_json::nlohmann_json)
external(meshoptimizer meshoptimizer::meshoptimizer)
external(pugixml pugixml::pugixml)
external(utfcpp utf8cpp)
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

find_path(stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(tinygltf_INCLUDE_DIR tiny_gltf.h REQUIRED)

foreach(package libcli11-dev libfmt-dev libglm-dev libimgui-dev libstb-dev libtinygltf-dev libutfcpp-dev
        nlohmann-json3-dev)
    external_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()
