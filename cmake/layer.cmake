# blobber_layer(NAME [ON layers...] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the library blobber_NAME from src/NAME, standing on the layers named.
function(blobber_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ON;PUBLIC;PRIVATE")
    list(TRANSFORM layer_ON PREPEND blobber_)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(REMOVE_ITEM sources "${PROJECT_SOURCE_DIR}/src/app/main.cpp")

    set(target blobber_${name})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE ${layer_PRIVATE} PUBLIC ${layer_ON} ${layer_PUBLIC})
    blobber_by_folder(${target})
endfunction()
