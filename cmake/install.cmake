# What `cmake --install` puts where. It can be moved whole, so the folders' names are fixed.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The .tar.gz carries its rarer libraries there.
set_target_properties(blobber PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/blobber"
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS blobber DESTINATION bin)

install(DIRECTORY assets content "${data_dir}/fonts" DESTINATION share/blobber)
install(FILES docs/time.md DESTINATION share/blobber/docs) # `blobber check` reads it.

install(DIRECTORY docs examples DESTINATION share/doc/blobber)
install(FILES README.md LICENSE DESTINATION share/doc/blobber)
install(FILES packaging/blobber.6 DESTINATION share/man/man6)
install(FILES packaging/blobber.desktop DESTINATION share/applications)
foreach(size IN ITEMS 16 32 48 64 128 256)
    install(FILES assets/interface/icon-${size}.png
        DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME blobber.png)
endforeach()
