# The .deb and the .tar.gz. Each starts from an install, which packaging/finish.cmake then adapts.
set(BLOBBER_MAINTAINER "The Blobber developers <maintainers@blobber.example>" CACHE STRING
    "Whom the .deb names. The default address is a reserved one, and reaches nobody")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/finish.cmake")
set(CPACK_BLOBBER_FONTS "serif.otf=${BLOBBER_SERIF_FONT}" "fallback.ttf=${BLOBBER_FALLBACK_FONT}")

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "${BLOBBER_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first-person party role-playing game")
set(CPACK_PACKAGE_DESCRIPTION [[
Four heroes move as one through a 3D world. Fights run in real time, or in
turns at the press of a key. The story, The Stopped Bell, leads from a cell
under a churchyard to the top of a clock tower. There are endless dungeons
too, and editors for adventures of one's own.]])

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# The pictures and sounds are compressed already, so a slower method gains little.
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Beside what dpkg-shlibdeps finds: libepoxy and SDL load OpenGL and EGL as they run.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, fonts-dejavu-core, fonts-ebgaramond")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)

include(CPack)
