#pragma once

#include "format/visitor.h"
#include "format/writer.h"

namespace ageview::format {

/// Writes a record by its layout. Throws Error if the record contradicts itself, or the version cannot hold it.
class RecordWriter : public Visitor {
public:
    RecordWriter(Writer& out, const Version& version, Class type) : Visitor(version, type), out_(out) {}

protected:
    void visit(Name name, const Value& value, Meaning meaning) override;
    std::size_t visitCount(std::size_t count, std::size_t bytes) override;
    bool mismatch(Name name, std::size_t size, std::size_t expected) override;

private:
    Writer& out_;
};

} // namespace ageview::format
