add_library(blindplug_searched_files searched_files.cpp)
target_link_libraries(blindplug_searched_files PUBLIC blindplug_sim)

blindplug_test(file_tests
  SOURCES ati_test.cpp import_test.cpp motive_test.cpp plain_table_test.cpp streams_test.cpp
  LINK blindplug_exchange blindplug_searched_files
  LABEL devices)
