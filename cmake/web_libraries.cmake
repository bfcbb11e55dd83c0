# Compiles the page's libraries from the sources that web_sources.sh has fetched. Their own builds
# would spend minutes asking what Emscripten has, which never varies.

set(ORBYARD_WEB_SOURCES "" CACHE PATH "The folder of the libraries' sources")

# It needs no options, processes or threads.
set(not_in_page "/common/(os/child|os/poller|os/tcp|os/socket_batch|program/options|program/subcommand)\\.c$")
foreach(name IN ITEMS PkgConfig::popt threads opengl fonts)
  orbyard_alias(${name})
endforeach()

# Builds the FILES of the source package FROM, which may be patterns, as the library NAME.
function(web_library name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" FROM "FILES;HEADERS;DEFINES;USES")
  set(root ${ORBYARD_WEB_SOURCES}/${its_FROM})
  list(TRANSFORM its_FILES PREPEND ${root}/)
  list(TRANSFORM its_HEADERS PREPEND ${root}/)
  file(GLOB sources ${its_FILES})
  add_library(web_${its_FROM} STATIC ${sources})
  set_target_properties(web_${its_FROM} PROPERTIES C_EXTENSIONS ON)
  target_include_directories(web_${its_FROM} SYSTEM PUBLIC ${its_HEADERS})
  target_compile_definitions(web_${its_FROM} PRIVATE ${its_DEFINES})
  target_compile_options(web_${its_FROM} PRIVATE -w)
  target_link_libraries(web_${its_FROM} PUBLIC ${its_USES})
  orbyard_alias(${name} web_${its_FROM})
endfunction()

# Puts a header that a library's own build would have written where the library looks for it.
function(web_header from to)
  configure_file(${ORBYARD_WEB_SOURCES}/${from} ${ORBYARD_WEB_SOURCES}/${to} COPYONLY)
endfunction()

web_library(libcsv FROM libcsv FILES libcsv.c HEADERS .)
web_library(PkgConfig::inih FROM libinih FILES ini.c HEADERS .)
web_library(PkgConfig::libcjson FROM cjson FILES cJSON.c HEADERS .)
web_library(PkgConfig::libutf8proc FROM utf8proc FILES utf8proc.c HEADERS .)
web_library(PkgConfig::zlib FROM zlib HEADERS .
            FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)
web_header(libpng1.6/scripts/pnglibconf.h.prebuilt libpng1.6/pnglibconf.h)
web_library(PkgConfig::libpng FROM libpng1.6 HEADERS . USES PkgConfig::zlib
            FILES png.c png[egmprsw]*.c pngtrans.c)
web_library(PkgConfig::libzstd FROM libzstd HEADERS lib DEFINES ZSTD_NO_INLINE ZSTD_DISABLE_ASM
            FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c)
file(CONFIGURE OUTPUT ${ORBYARD_WEB_SOURCES}/expat/expat/lib/expat_config.h CONTENT "")
web_library(PkgConfig::expat FROM expat HEADERS expat/lib FILES expat/lib/xml[prt]*[elk].c expat/lib/xmlparse.c
            DEFINES BYTEORDER=1234 XML_DEV_URANDOM XML_DTD XML_GE=1 XML_NS XML_CONTEXT_BYTES=1024)
# Debian's build writes this header, for the folders of modules, which no script can load.
file(CONFIGURE OUTPUT ${ORBYARD_WEB_SOURCES}/lua5.4/src/lua5.4-deb-multiarch.h CONTENT "")
web_library(PkgConfig::lua5.4 FROM lua5.4 HEADERS src
            FILES src/l[acfglpsvz]*.c src/lbaselib.c src/lde*.c src/ldo.c src/ldump.c src/lm*.c
                  src/lob*.c src/lop*.c src/lt*.c src/lundump.c src/lutf8lib.c)

set(sodium src/libsodium)
web_header(libsodium/builds/msvc/version.h libsodium/${sodium}/include/sodium/version.h)
web_library(PkgConfig::libsodium FROM libsodium HEADERS ${sodium}/include ${sodium}/include/sodium
            FILES ${sodium}/*/*.c ${sodium}/*/*/*.c ${sodium}/*/*/*/*.c
            DEFINES CONFIGURED=1 NATIVE_LITTLE_ENDIAN=1 MINIMAL=1)

web_library(PkgConfig::sdl2 FROM libsdl2 HEADERS include
            FILES src/*.c src/atomic/*.c src/audio/*.c src/cpuinfo/*.c src/events/*.c src/file/*.c
                  src/haptic/*.c src/joystick/*.c src/libm/*.c src/render/*.c src/sensor/*.c
                  src/stdlib/*.c src/thread/*.c src/timer/*.c src/video/*.c src/video/yuv2rgb/*.c
                  src/*/emscripten/*.c src/audio/disk/*.c src/audio/dummy/*.c src/loadso/dlopen/*.c
                  src/sensor/dummy/*.c src/thread/generic/*.c src/timer/unix/*.c
            DEFINES SDL_RENDER_DISABLED=1 SDL_LEAN_AND_MEAN=1)
web_header(libstb/stb_vorbis.c libstb/stb_vorbis.h)
web_library(PkgConfig::stb FROM libstb FILES stb_vorbis.c HEADERS . DEFINES STB_VORBIS_NO_PUSHDATA_API)
