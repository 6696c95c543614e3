find_package(PkgConfig REQUIRED)
find_package(glfw3 REQUIRED)
find_package(glm REQUIRED)

add_executable(frame-probe frame_probe.cpp)
target_link_libraries(frame-probe PRIVATE glad glfw glm::glm ${CMAKE_DL_LIBS})

add_executable(make-heightmap make_heightmap.cpp)
target_link_libraries(make-heightmap PRIVATE updraft_options)

# Bullet is only a peer to measure against, so the rest builds without it.
pkg_check_modules(bullet IMPORTED_TARGET bullet)
if(bullet_FOUND)
  add_executable(cloth-benchmark cloth_benchmark.cpp bullet_flag.cpp)
  target_link_libraries(cloth-benchmark PRIVATE updraft_game updraft_formats PkgConfig::bullet)
endif()

# The probe is written for x86, and is built for this very processor.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_executable(kernel-probe kernel_probe.cpp)
  # GCC 12 warns of its own AVX-512 header.
  target_compile_options(kernel-probe PRIVATE -O3 -march=native -ffp-contract=fast -Wno-uninitialized)
endif()
