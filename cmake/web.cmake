# Links the client as WebAssembly, and makes the static site in ORBYARD_WEB_SITE.

set(ORBYARD_WEB_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "The folder for the finished page")
find_program(ESBUILD esbuild REQUIRED)
find_program(PNGQUANT pngquant REQUIRED)
find_program(PYTHON python3 REQUIRED)
set(ORBYARD_WEB_FONTS /usr/share/fonts/truetype/play CACHE PATH "The folder of the Play typeface")

orbyard_program(engine client/web/main.c client_web)
# No C symbol leads the linker to this file, whose functions are JavaScript.
target_sources(engine PRIVATE client/web/browser.c)
# SDL's audio calls the first two without declaring them. A file keeps the shell from the '$'.
file(CONFIGURE OUTPUT runtime.json CONTENT [=[["$autoResumeAudioContext", "$dynCall", "$ENV"]]=])
target_link_options(engine PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sUSE_SDL=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=64MB -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/runtime.json
  --js-library=${PROJECT_SOURCE_DIR}/client/web/pixel_ratio.js)

set_target_properties(engine PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/client/web/pixel_ratio.js)

file(GLOB_RECURSE site_inputs CONFIGURE_DEPENDS
     client/web/page/* maps/* modes/* assets/*.png assets/*.ini assets/*.ogg)
add_custom_command(OUTPUT ${ORBYARD_WEB_SITE}/index.html VERBATIM
  DEPENDS engine client/web/make_site.py ${site_inputs}
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/client/web/make_site.py --engine $<TARGET_FILE:engine>
          --fonts ${ORBYARD_WEB_FONTS} --libraries ${ORBYARD_WEB_SOURCES}
          --cache ${PROJECT_BINARY_DIR}/pictures --site ${ORBYARD_WEB_SITE})
add_custom_target(site ALL DEPENDS ${ORBYARD_WEB_SITE}/index.html)

if(ORBYARD_TESTS)
  add_executable(pinned_hash tests/web/pinned_hash.c tests/support/bot_match.c tests/support/terrains.c)
  target_include_directories(pinned_hash PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(pinned_hash PRIVATE server_core)
  target_link_options(pinned_hash PRIVATE -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
  set_target_properties(pinned_hash PROPERTIES SUFFIX .cjs)
  orbyard_warnings(pinned_hash)
endif()
