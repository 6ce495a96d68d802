# ageview_embed(target function files...) compiles files into a target. It defines
#     std::string_view ageview::<function>(std::string_view fileName)
# which returns the content of the file of that base name, or nothing. This file is also the script that the rule runs.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(ageview_embed target function)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
        add_custom_command(OUTPUT ${output}
            COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DFILES=${ARGN}"
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            VERBATIM)
        target_sources(${target} PRIVATE ${output})
        set_source_files_properties(${output} PROPERTIES
            SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
    endfunction()
    return()
endif()

set(code "#include <string_view>\nnamespace ageview {\nstd::string_view ${FUNCTION}(std::string_view fileName) {\n")
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    file(SIZE "${path}" size)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND code "if (fileName == \"${name}\") return {\"${bytes}\", ${size}};\n")
endforeach()
file(WRITE "${OUTPUT}" "${code}return {};\n}\n}\n")
