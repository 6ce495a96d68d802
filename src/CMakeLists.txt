ageview_layer(base USES external::fmt external::glm external::threads PRIVATELY external::stb external::utfcpp)
ageview_layer(format USES base PRIVATELY external::zlib external::squish external::mbedcrypto external::pugixml)
ageview_layer(scene USES format PRIVATELY external::bullet external::stb)
ageview_embed(scene embeddedFont ${AGEVIEW_FONT})
ageview_layer(world USES scene PRIVATELY external::bullet)
ageview_layer(plan USES world)
ageview_layer(audio USES world PRIVATELY external::stb external::openal)
ageview_layer(export USES world PRIVATELY external::meshoptimizer external::tinygltf external::utfcpp external::zlib)

ageview_layer(render USES plan external::glad)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
ageview_embed(render embeddedShader ${shaders})

ageview_layer(inspect USES plan external::json)
target_compile_definitions(inspect PUBLIC AGEVIEW_VERSION="${PROJECT_VERSION}")

ageview_layer(viewer USES inspect export)

ageview_layer(ui USES viewer render audio external::imgui)
ageview_embed(ui embeddedInterfaceFont ${AGEVIEW_BOLD_FONT} ${AGEVIEW_ICON_FONT})

ageview_layer(app USES ui PRIVATELY external::cli11)
foreach(layer ui app)
    ageview_batched(${layer})
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>) # Their speed hardly matters.
endforeach()

add_executable(ageview app/main.cpp)
target_link_libraries(ageview PRIVATE app)
ageview_warnings(ageview)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

# The writer is a program of its own, and no part of the viewer.
ageview_layer(author USES format PRIVATELY external::zlib external::squish external::mbedcrypto external::stb)
add_executable(ageview-author author/main.cpp)
target_link_libraries(ageview-author PRIVATE author)
ageview_warnings(ageview-author)

set(demo ${PROJECT_BINARY_DIR}/demo)
add_custom_command(OUTPUT ${demo}/stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${demo}
    COMMAND ageview-author demo ${demo}
    COMMAND ${CMAKE_COMMAND} -E touch ${demo}/stamp
    DEPENDS ageview-author
    COMMENT "Writing the demo age")
add_custom_target(demo_age ALL DEPENDS ${demo}/stamp)
