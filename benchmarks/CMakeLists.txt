find_package(glfw3 REQUIRED)
find_package(glm REQUIRED)

add_executable(frame-probe frame_probe.cpp)
target_link_libraries(frame-probe PRIVATE glad glfw glm::glm ${CMAKE_DL_LIBS})

add_executable(make-heightmap make_heightmap.cpp)
target_link_libraries(make-heightmap PRIVATE updraft_flags)
