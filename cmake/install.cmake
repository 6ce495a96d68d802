# What is installed, and how it is packaged: a .deb, or for Windows a zip with everything in one folder.

install(TARGETS ageview DESTINATION ${AGEVIEW_BIN_DIR})
install(DIRECTORY ${AGEVIEW_DEMO}/ DESTINATION ${AGEVIEW_DATA_DIR}/demo PATTERN stamp EXCLUDE)
install(FILES README.md THIRD_PARTY.md DESTINATION ${AGEVIEW_DOC_DIR})
install(DIRECTORY docs DESTINATION ${AGEVIEW_DOC_DIR})

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Viewer for the ages of Uru, Myst Online and Myst V")
set(CPACK_PACKAGE_CONTACT "The ageview project")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION ${AGEVIEW_DOC_DIR}/licences RENAME mingw-w64.txt OPTIONAL)
else()
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/ageview.1.gz PATHS ${PROJECT_SOURCE_DIR}/resources/ageview.1 FORMAT raw COMPRESSION GZip)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS resources/ageview.1)
    install(FILES ${PROJECT_BINARY_DIR}/ageview.1.gz DESTINATION share/man/man1)
    install(FILES resources/ageview.desktop DESTINATION share/applications)
    install(FILES resources/ageview.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES resources/ageview.xml DESTINATION share/mime/packages)

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Walks through the worlds of Cyan's Plasma engine, shows how they are made,\nchecks them for mistakes, and exports them as glTF.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded as the program runs, where dpkg-shlibdeps does not see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, ffmpeg")
endif()
include(CPack)
