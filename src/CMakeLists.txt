ageview_layer(base USES external::fmt external::glm external::threads PRIVATELY external::fast_float external::stb_codecs external::utfcpp
    $<$<PLATFORM_ID:Windows>:shlwapi>)
ageview_layer(format USES base PRIVATELY external::zlib external::squish external::mbedcrypto external::pugixml)
ageview_layer(scene USES format PRIVATELY external::bullet external::stb_codecs)
ageview_embed(scene embeddedFont ${AGEVIEW_FONT})
ageview_layer(world USES scene PRIVATELY external::bullet external::meshoptimizer)
ageview_layer(plan USES world)
# GCC leaves glm's operators as calls, which slows down every frame. Forcing them inline slows down compiling by a third.
foreach(layer base world plan)
    target_compile_definitions(${layer} PRIVATE GLM_FORCE_INLINE)
endforeach()
ageview_layer(audio USES world PRIVATELY external::stb_codecs external::openal)
ageview_layer(export USES world PRIVATELY external::meshoptimizer external::tinygltf_writer external::utfcpp external::zlib)

ageview_layer(render USES plan external::glad)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
ageview_embed(render embeddedShader ${shaders})

ageview_layer(inspect USES plan external::json)
foreach(layer render inspect)
    target_compile_definitions(${layer} PUBLIC AGEVIEW_VERSION="${PROJECT_VERSION}")
endforeach()

ageview_layer(viewer USES inspect export)

ageview_layer(ui USES viewer render audio external::imgui)
ageview_embed(ui embeddedInterfaceFont ${AGEVIEW_BOLD_FONT} ${AGEVIEW_ICON_FONT})

ageview_layer(app USES ui PRIVATELY external::cli11)
ageview_embed(app embeddedIcon ${PROJECT_SOURCE_DIR}/resources/ageview.png)
foreach(layer ui app)
    ageview_batched(${layer})
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>) # Their speed hardly matters.
endforeach()

add_executable(ageview app/main.cpp)
target_link_libraries(ageview PRIVATE app)
ageview_warnings(ageview)
if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/resources/ageview.rc.in ageview.rc @ONLY)
    target_sources(ageview PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ageview.rc)
elseif(AGEVIEW_FROM_SOURCE)
    set_target_properties(ageview PROPERTIES INSTALL_RPATH $ORIGIN/../${AGEVIEW_LIB_DIR})
endif()

if(CMAKE_CROSSCOMPILING)
    return()
endif()

# The writer is a program of its own, and no part of the viewer.
ageview_layer(author USES format PRIVATELY external::zlib external::squish external::stb_codecs)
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
