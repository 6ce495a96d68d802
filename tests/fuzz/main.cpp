// The libFuzzer entry points. scripts/fuzz names a target in AGEVIEW_FUZZ_TARGET, and its corpus as the first argument.
#include "base/files.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "support/fuzz_targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace {

using namespace ageview;

const test::FuzzTarget& target() {
    static const auto found = std::ranges::find(
        test::fuzzTargets(), platform::environment("AGEVIEW_FUZZ_TARGET").value_or(""), &test::FuzzTarget::name);
    if (found == test::fuzzTargets().end()) {
        std::cerr << "AGEVIEW_FUZZ_TARGET must be text, cipher, index, object or scene\n";
        std::exit(2);
    }
    return *found;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    if (*argc > 1 && isFolder((*argv)[1])) {
        for (int number = 0; const Bytes& seed : target().seeds()) {
            writeFile(fs::path((*argv)[1]) / fmt::format("seed{}", number++), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
