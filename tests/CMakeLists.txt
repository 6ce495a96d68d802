find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/main\\.cpp$")
add_executable(ageview_tests EXCLUDE_FROM_ALL ${sources})
target_include_directories(ageview_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ageview_tests PRIVATE app author GTest::gmock external::mbedcrypto)
target_compile_definitions(ageview_tests PRIVATE AGEVIEW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(ageview_tests PRIVATE -O0) # They compile three times faster, and do little work of their own.
target_precompile_headers(ageview_tests PRIVATE
    <any> <filesystem> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <gmock/gmock.h>)
ageview_warnings(ageview_tests)
ageview_batched(ageview_tests)
add_dependencies(ageview_tests ageview demo_age)

add_executable(ageview_fuzz EXCLUDE_FROM_ALL
    fuzz/main.cpp support/animated_age.cpp support/every_class.cpp support/fuzz_targets.cpp support/invariants.cpp
    support/random_record.cpp support/sampler_age.cpp support/test_age.cpp support/wired_age.cpp)
target_include_directories(ageview_fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ageview_fuzz PRIVATE viewer author GTest::gmock)
target_link_options(ageview_fuzz PRIVATE -fsanitize=fuzzer)
if(AGEVIEW_SANITIZE)
    foreach(target base format scene world plan stb_codecs)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    # stb shifts and multiplies signed numbers freely. What matters in it is memory.
    target_compile_options(stb_codecs PRIVATE -fno-sanitize=shift,signed-integer-overflow)
endif()
