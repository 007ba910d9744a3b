# Turns the install under `prefix` into what Debian's policy asks of a game.
set(data "${prefix}/share/games/blobber")
file(MAKE_DIRECTORY "${prefix}/share/games")
file(RENAME "${prefix}/share/blobber" "${data}")
file(RENAME "${prefix}/bin" "${prefix}/games")
file(RPATH_REMOVE FILE "${prefix}/games/blobber")

foreach(font IN LISTS CPACK_BLOBBER_FONTS)
    string(REPLACE "=" ";" font "${font}")
    list(POP_FRONT font name original)
    cmake_path(RELATIVE_PATH original BASE_DIRECTORY /usr/share/games/blobber/fonts)
    file(REMOVE "${data}/fonts/${name}")
    file(CREATE_LINK "${original}" "${data}/fonts/${name}" SYMBOLIC)
endforeach()

file(READ "${documents}/LICENSE" licence)
file(REMOVE "${documents}/LICENSE")
foreach(name IN ITEMS changelog copyright)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/${name}" "${documents}/${name}"
        @ONLY NO_SOURCE_PERMISSIONS)
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND gzip -9n "${documents}/changelog" "${prefix}/share/man/man6/blobber.6")

# CPack can ask this itself, but only by first running file(1) on every picture and sound.
file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/debian/control" "")
execute_process(COMMAND dpkg-shlibdeps -O "${prefix}/games/blobber" COMMAND_ERROR_IS_FATAL ANY
    WORKING_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}"
    OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE "shlibs:Depends=" "" linked "${linked}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${linked}, ${CPACK_DEBIAN_PACKAGE_DEPENDS}")
