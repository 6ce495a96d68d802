# Sets the project's warnings on a target.
function(ageview_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${AGEVIEW_WERROR}>:-Werror>)
endfunction()

# Compiles a target's files a dozen at a time. For many small files over the same large headers that is four times faster.
function(ageview_batched target)
    if(NOT CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    endif()
endfunction()

# Makes the library `name` from the sources below src/<name>, apart from any main.cpp.
#
# A layer's include path holds a link to its own folder and nothing else, so including a header of a layer that is not
# among its USES fails to compile.
function(ageview_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY")
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})

    set(includes ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${folder} ${includes}/${name} RESULT failed SYMBOLIC)
    if(failed) # Windows allows links only in developer mode.
        set(includes ${PROJECT_SOURCE_DIR}/src)
    endif()

    target_include_directories(${name} PUBLIC ${includes})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <any> <filesystem> <functional> <map> <optional> <span> <string> <unordered_map> <vector>
        <fmt/format.h> <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <glm/gtc/quaternion.hpp>)
    ageview_warnings(${name})
    if(AGEVIEW_BATCHED)
        ageview_batched(${name})
    endif()
endfunction()
