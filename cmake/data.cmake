# Lays the game's data out beside the executable, where src/app/folders.cpp looks for it: links to
# the source, and copies of the system's fonts.
set(data_dir "${PROJECT_BINARY_DIR}/share/blobber")
file(MAKE_DIRECTORY "${data_dir}")
foreach(part IN ITEMS assets content docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${data_dir}/${part}" SYMBOLIC)
endforeach()

# Copies the first file found of those named to `copy`; `variable` overrides the search.
function(blobber_font variable copy)
    find_file(${variable} NAMES ${ARGN} REQUIRED NO_DEFAULT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
        PATH_SUFFIXES opentype/ebgaramond truetype/ebgaramond truetype/dejavu
            OTF TTF dejavu dejavu-sans-fonts truetype)
    configure_file("${${variable}}" "${data_dir}/fonts/${copy}" COPYONLY)
endfunction()

blobber_font(BLOBBER_SERIF_FONT serif.otf EBGaramond12-Regular.otf EBGaramond12-Regular.ttf)
blobber_font(BLOBBER_FALLBACK_FONT fallback.ttf DejaVuSans.ttf)
