# Compiling, and linting, each folder as one unit. Most of a file's cost is its headers, so a whole
# build is about three times quicker; but the files of a folder cannot share a private name.
option(BLOBBER_BY_FOLDER "Compile each folder as one unit" ON)

function(blobber_by_folder target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${BLOBBER_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()
