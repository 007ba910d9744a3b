# Adds to the install under `prefix` the libraries that a desktop seldom has, or has in another
# version, and the licences of those and of the fonts.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${prefix}/bin/blobber" RESOLVED_DEPENDENCIES_VAR carried
    PRE_INCLUDE_REGEXES "^lib(cmark|epoxy|fmt|meshoptimizer|stb|tinygltf|xxhash)\\."
    PRE_EXCLUDE_REGEXES ".")
foreach(library IN LISTS carried)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" real)
    configure_file("${real}" "${prefix}/lib/blobber/${name}" COPYONLY)
    cmake_path(GET real FILENAME real)
    list(APPEND borrowed "*/${real}")
endforeach()

list(TRANSFORM CPACK_BLOBBER_FONTS REPLACE "^[^=]*=" "" OUTPUT_VARIABLE fonts)
execute_process(COMMAND dpkg-query --search ${borrowed} ${fonts}
    OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ":[^\n]*\n" ";" owners "${owners}")
foreach(package IN ITEMS ${owners})
    carry_licence(${package})
endforeach()
