add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC blindplug_base)

# blindplug_fuzzer(NAME targets...): a libFuzzer program from NAME_fuzzer.cpp; see fuzzer.h. An ordinary build
# only compiles the source, so that it is linted and cannot fall behind.
function(blindplug_fuzzer name)
  if(BLINDPLUG_FUZZ)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cpp)
  endif()
  target_link_libraries(${name}_fuzzer PRIVATE fuzzer_entry ${ARGN})
endfunction()

blindplug_fuzzer(capture blindplug_wire)
blindplug_fuzzer(files blindplug_files)
blindplug_fuzzer(natnet blindplug_links)
blindplug_fuzzer(netft blindplug_links)
