cmake_minimum_required(VERSION 3.16)
project(chaser LANGUAGES C)

find_package(orbyard 0.1 REQUIRED COMPONENTS bot)
add_executable(chaser chaser.c)
target_link_libraries(chaser PRIVATE orbyard::bot m)
