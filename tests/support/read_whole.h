#pragma once

#include "format/record_reader.h"
#include "format/writer.h"

#include <gtest/gtest.h>

namespace ageview::test {

/// Reads a record of this class from bytes that a test has spelled out, and expects none to be left.
template <class Record>
Record readWhole(ByteView bytes, format::Game game, format::Class type = format::Class::None) {
    const format::Version version{game};
    format::Reader in(bytes, game);
    format::RecordReader ar(in, version, type);
    Record record;
    ar.field(nullptr, record);
    EXPECT_EQ(in.left(), 0U);
    return record;
}

template <class Record>
Record readWhole(const format::Writer& out, format::Class type = format::Class::None) {
    return readWhole<Record>(out.written(), out.game(), type);
}

} // namespace ageview::test
