find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/fuzz/")
add_executable(ageview_tests EXCLUDE_FROM_ALL ${sources})
target_include_directories(ageview_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ageview_tests PRIVATE app author GTest::gmock external::mbedcrypto)
target_compile_definitions(ageview_tests PRIVATE AGEVIEW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(ageview_tests PRIVATE -O0) # They compile three times faster, and do little work of their own.
target_precompile_headers(ageview_tests PRIVATE
    <any> <filesystem> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <gmock/gmock.h>)
ageview_warnings(ageview_tests)
add_dependencies(ageview_tests ageview demo_age)
