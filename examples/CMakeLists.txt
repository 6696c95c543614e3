# The examples are a project of their own, as your program would be.
cmake_minimum_required(VERSION 3.22)
project(UpdraftExamples LANGUAGES CXX)

if(UPDRAFT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Updraft GIT_REPOSITORY "${UPDRAFT_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Updraft)
else()
  find_package(Updraft 0.1 REQUIRED)
endif()

foreach(example throw_disc own_loop)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE Updraft::updraft)
endforeach()
