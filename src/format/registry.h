#pragma once

#include "format/record_reader.h"
#include "format/visitor.h"

namespace ageview::format {

/// A class with its struct and its layout. Neither function covers the class index or the record's own key.
struct RecordClass {
    Class type;
    bool keyed;
    unsigned games; ///< Bit n stands for Game n.
    /// Makes `record` one of this class's struct, and reads into it.
    void (*read)(RecordReader& ar, std::any& record);
    /// An empty `record` is first made one of this class's struct.
    void (*visit)(Visitor& ar, std::any& record);
};

std::span<const RecordClass> registry();

/// Null if the class has no layout in that version.
const RecordClass* findClass(Game game, Class type);

} // namespace ageview::format
