# Turns source folders into libraries and programs.

# Makes each pkg-config package available as PkgConfig::NAME.
function(orbyard_packages)
  find_package(PkgConfig REQUIRED)
  foreach(package IN LISTS ARGN)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET GLOBAL ${package})
  endforeach()
endfunction()

# Makes NAME stand for the libraries after it, if there are any.
function(orbyard_alias name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

# A variable is named for its type, as in `world *world`, which gcc's plain -Wshadow would forbid.
function(orbyard_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wstrict-prototypes
                                           $<IF:$<C_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
                                           $<$<BOOL:${ORBYARD_WERROR}>:-Werror>)
endfunction()

# In the page's build, NAME_web.c takes the place of NAME.c. Any other build leaves it out.
function(choose_for_platform variable)
  set(sources ${${variable}})
  if(EMSCRIPTEN)
    foreach(source IN LISTS sources)
      if(source MATCHES "^(.*)_web\\.c$")
        list(REMOVE_ITEM sources ${CMAKE_MATCH_1}.c)
      endif()
    endforeach()
    list(FILTER sources EXCLUDE REGEX "${not_in_page}")
  else()
    list(FILTER sources EXCLUDE REGEX "_web\\.c$")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Builds FOLDER, less its main.c, as the library `folder_name`, which may use only the libraries
# listed after it. Headers are reached through a link that only dependants have on their include
# path, so including from a folder that is not listed fails to compile.
function(orbyard_library folder)
  string(REPLACE "/" "_" target ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "main\\.c$")
  choose_for_platform(sources)
  add_library(${target} STATIC ${sources})

  set(include_root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_root}/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${include_root})
  target_link_libraries(${target} PUBLIC ${ARGN})
  orbyard_warnings(${target})
endfunction()

function(orbyard_program name main)
  add_executable(${name} ${main})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(${name} PRIVATE ${ARGN})
  orbyard_warnings(${name})
endfunction()
