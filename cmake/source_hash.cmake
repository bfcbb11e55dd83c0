# Gives a target the C string `source_hash`, which changes with any C file in some folders.

if(CMAKE_SCRIPT_MODE_FILE)
  set(sums "")
  foreach(source IN LISTS SOURCES)
    file(SHA256 ${source} sum)
    string(APPEND sums ${sum})
  endforeach()
  string(SHA256 sum "${sums}")
  string(SUBSTRING ${sum} 0 12 sum)
  file(WRITE ${OUTPUT} "const char source_hash[] = \"${sum}\";\n")
  return()
endif()

function(orbyard_source_hash target)
  list(TRANSFORM ARGN APPEND "/*.[ch]" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  set(output ${PROJECT_BINARY_DIR}/source_hash.c)
  add_custom_command(OUTPUT ${output} DEPENDS ${sources} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
