# Copies the notice of each Debian package that the archive took a file from, and lists where its source is.
set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
set(licences ${prefix}/share/doc/leaven/licences)

file(GLOB_RECURSE patterns ${prefix}/lib/leaven/*.so* ${prefix}/share/leaven/fonts/*)
list(TRANSFORM patterns REPLACE ".*/" "*/")
execute_process(COMMAND dpkg-query --search ${patterns} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+: /(usr/)?(lib|share/fonts)/" packages "${owners}")
list(TRANSFORM packages REPLACE ":.*" "")
list(REMOVE_DUPLICATES packages)

file(MAKE_DIRECTORY ${licences})
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package}.txt)
endforeach()
file(COPY /usr/share/common-licenses DESTINATION ${licences})
execute_process(COMMAND dpkg-query --show "--showformat=\${Package}: \${source:Package}=\${source:Version}\n" ${packages}
    OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${licences}/SOURCES.txt "The bundled libraries and fonts are unmodified files of these Debian packages.
`apt-get source NAME=VERSION` fetches the source of each.\n\n${sources}")
