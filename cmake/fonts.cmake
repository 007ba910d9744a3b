# Copies the system's fonts beside the executable, as serif.otf and fallback.ttf.
set(BLOBBER_FONT_DIR "${PROJECT_BINARY_DIR}/fonts")

# Copies the first file found of those named to `copy`; `variable` overrides the search.
function(blobber_font variable copy)
    find_file(${variable} NAMES ${ARGN} REQUIRED NO_DEFAULT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
        PATH_SUFFIXES opentype/ebgaramond truetype/ebgaramond truetype/dejavu
            OTF TTF dejavu dejavu-sans-fonts truetype)
    configure_file("${${variable}}" "${BLOBBER_FONT_DIR}/${copy}" COPYONLY)
endfunction()

blobber_font(BLOBBER_SERIF_FONT serif.otf EBGaramond12-Regular.otf EBGaramond12-Regular.ttf)
blobber_font(BLOBBER_FALLBACK_FONT fallback.ttf DejaVuSans.ttf)
