# Finds the system's libraries. web_libraries.cmake gives the page its own, under the same names.

orbyard_packages(expat gnutls inih libcjson libcurl libenet libmicrohttpd libpng libsodium
                 libutf8proc libzstd lua5.4 miniupnpc popt zlib)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(WSLAY_LIBRARY wslay REQUIRED)
orbyard_alias(libcsv ${CSV_LIBRARY})
orbyard_alias(threads pthread)

if(ORBYARD_GRAPHICS)
  orbyard_packages(epoxy fontconfig libqrencode sdl2 SDL2_ttf stb)
  orbyard_alias(opengl PkgConfig::epoxy)
  orbyard_alias(fonts PkgConfig::fontconfig PkgConfig::SDL2_ttf)
  # SDL.h would bring in every x86 intrinsic, which takes longer to read than the file itself.
  target_compile_definitions(PkgConfig::sdl2 INTERFACE SDL_DISABLE_IMMINTRIN_H)
endif()
