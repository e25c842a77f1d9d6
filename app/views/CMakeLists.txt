# The four kinds of view link only to what they share, so none can call another. The shell puts them together.
zstep_library(zstep-shared-views FOLDER shared PUBLIC zstep-session zstep-export Qt6::Widgets)
foreach(part panes lesson editor presenter)
    zstep_library(zstep-${part}-views FOLDER ${part} PUBLIC zstep-shared-views)
    list(APPEND parts zstep-${part}-views)
endforeach()
zstep_library(zstep-views FOLDER shell PUBLIC ${parts})
