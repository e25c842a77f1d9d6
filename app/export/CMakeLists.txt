pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c-html)
zstep_library(zstep-export PUBLIC zstep-paint PRIVATE Qt6::Svg PkgConfig::md4c)
