# For find_package(sameseed). The exported targets cannot have this file's name, since they load
# every sameseed-config-*.cmake beside them, the version file included.
include("${CMAKE_CURRENT_LIST_DIR}/sameseed-targets.cmake")
