#pragma once

#include "base/bytes.h"
#include "base/random.h"

namespace ageview::test {

/// Something that must survive any bytes. It throws only if it finds one of our own promises broken.
struct FuzzTarget {
    const char* name;
    void (*run)(ByteView input);
    std::vector<Bytes> (*seeds)(); ///< Made by our writer.
};

std::span<const FuzzTarget> fuzzTargets();

/// Damages bytes as disks and downloads do, and with numbers that tend to break things.
void mutate(Bytes& bytes, Random& random);

} // namespace ageview::test
