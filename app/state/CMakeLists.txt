# Each folder uses only those before it.
set(CMAKE_AUTOMOC ON)
set(before zstep-explain)
foreach(part running storage editing paging loading session)
    zstep_library(zstep-${part} FOLDER ${part} PUBLIC ${before})
    set(before zstep-${part})
endforeach()
