# What is downloaded when a dependency is neither installed nor among AGEVIEW_SOURCES: each by its hash or its commit.

macro(pin_archive name folder licence url sha256)
    set(pin_${name} FOLDER ${folder} LICENCE ${licence} URL ${url} URL_HASH SHA256=${sha256} ${ARGN})
endmacro()
macro(pin_commit name folder licence repository commit)
    set(pin_${name} FOLDER ${folder} LICENCE ${licence} URL https://github.com/${repository}/archive/${commit}.tar.gz)
endmacro()

pin_commit(bullet bullet-* LICENSE.txt bulletphysics/bullet3 7dee3436e747958e7088dfdcea0e4ae031ce619e) # 3.24
pin_commit(cli11 cli11-* LICENSE CLIUtils/CLI11 f4d0731cebb123ff0ace712c099dffbcd2c58e5a) # 2.4.1
pin_commit(fmt fmtlib-* LICENSE.rst fmtlib/fmt f5e54359df4c26b6230fc61d38aa294581393084) # 10.1.1
pin_commit(glad python-glad-* LICENSE Dav1dde/glad f237a2bfcec0d9b82b90ec9af4af265c40de7183) # 2.0.2
pin_commit(glm glm-* copying.txt g-truc/glm bf71a834948186f4097caa076cd2663c69a10e1e) # 0.9.9.8
pin_commit(imgui imgui-* LICENSE.txt ocornut/imgui d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb) # 1.90.1
pin_commit(inter inter-* LICENSE.txt rsms/inter bd3e3637aa069b3d2f3cdaa902f527d4adc9d276) # With its OTF files
pin_commit(meshoptimizer meshoptimizer-* LICENSE.md zeux/meshoptimizer 4affad044571506a5724c9a6f15424f43e86f731) # 0.22
pin_commit(stb libstb-* LICENSE nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234) # November 2024
pin_commit(tinygltf tinygltf-* LICENSE syoyo/tinygltf 584f1dfbe4f11c1e8209e5bf8b44858bafadf812) # 2.7.0
pin_commit(zlib zlib-* LICENSE madler/zlib 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf) # 1.3.1

pin_archive(fast_float fast-float-* LICENSE-MIT https://github.com/fastfloat/fast_float/archive/v8.0.0.tar.gz
    f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d)
pin_archive(glfw glfw3-* LICENSE.md https://github.com/glfw/glfw/archive/3.4.tar.gz
    c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01)
pin_archive(icons icons-* LICENSE
    https://github.com/jossef/material-design-icons-iconfont/raw/v6.7.0/dist/fonts/MaterialIcons-Regular.ttf
    29c11fa532ebb58db7ef59c860e4eb935bc2921a8654172d8e889e51f85c6004 DOWNLOAD_NO_EXTRACT TRUE)
pin_archive(json nlohmann-json3-* LICENSE.MIT https://github.com/nlohmann/json/archive/v3.11.3.tar.gz
    0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
pin_archive(mbedcrypto mbedtls-* LICENSE https://github.com/Mbed-TLS/mbedtls/releases/download/mbedtls-3.6.6/mbedtls-3.6.6.tar.bz2
    8fb65fae8dcae5840f793c0a334860a411f884cc537ea290ce1c52bb64ca007a)
pin_archive(openal openal-soft-* COPYING https://github.com/kcat/openal-soft/archive/1.24.2.tar.gz
    7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
pin_archive(pugixml pugixml-* LICENSE.md https://github.com/zeux/pugixml/archive/v1.14.tar.gz
    610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e)
pin_archive(squish libsquish-* LICENSE.txt https://downloads.sourceforge.net/project/libsquish/libsquish-1.15.tgz
    628796eeba608866183a61d080d46967c9dda6723bc0a3ec52324c85d2147269)
pin_archive(utfcpp utfcpp-* LICENSE https://github.com/nemtrif/utfcpp/archive/v4.0.5.tar.gz
    ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)
