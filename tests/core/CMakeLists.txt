add_subdirectory(learning)
