add_library(blindplug_files
  column_names.cpp
  columns.cpp
  correlation.cpp
  daq_log.cpp
  data_rows.cpp
  motive_export.cpp
  motive_header.cpp
  netft_log.cpp
  offset_estimate.cpp
  overlap.cpp
  plain_table.cpp
  pose_stream.cpp
  read_file.cpp
  table_layout.cpp
  traces.cpp
  units.cpp)
target_link_libraries(blindplug_files PUBLIC blindplug_devices blindplug_wire)
