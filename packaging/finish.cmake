# CPack runs this between installing into its own folder and packing that.
cmake_policy(VERSION 3.22)

set(prefix "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
cmake_path(SET prefix NORMALIZE "${prefix}")
set(documents "${prefix}/share/doc/blobber")

# Passes on the terms of a Debian package that ours holds a part of.
function(carry_licence package)
    configure_file(/usr/share/doc/${package}/copyright "${documents}/licences/${package}.txt"
        COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

# These are compiled into the program.
foreach(package IN ITEMS libcli11-dev libexpected-dev libfmt-dev libglm-dev libimgui-dev
        nlohmann-json3-dev)
    carry_licence(${package})
endforeach()

if(CPACK_GENERATOR STREQUAL "DEB")
    include("${CMAKE_CURRENT_LIST_DIR}/debian.cmake")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/archive.cmake")
endif()
