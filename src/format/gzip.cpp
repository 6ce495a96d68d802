#include "format/gzip.h"

#include "base/error.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <memory>

namespace ageview::format {
namespace {

/// Inflates until the stream ends or fails, or `out` has `size` bytes. Returns zlib's last status.
int inflateUpTo(ByteView file, std::uint64_t size, Bytes& out) {
    constexpr int kGzipWindowBits = 16 + MAX_WBITS;
    constexpr std::uint64_t kStep = 1 << 18;
    z_stream stream{.next_in = file.data(), .avail_in = static_cast<uInt>(file.size())};
    int status = inflateInit2(&stream, kGzipWindowBits);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
    while (status == Z_OK && out.size() < size) {
        const std::size_t step = std::min(kStep, size - out.size());
        out.resize(out.size() + step);
        stream.next_out = &out[out.size() - step];
        stream.avail_out = static_cast<uInt>(step);
        status = inflate(&stream, Z_NO_FLUSH);
        out.resize(out.size() - stream.avail_out);
    }
    return status;
}

} // namespace

bool isGzip(ByteView file) {
    return asText(file).starts_with("\x1F\x8B");
}

Bytes gunzip(ByteView file, std::uint64_t maxSize) {
    Bytes out;
    const int status = inflateUpTo(file, maxSize + 1, out);
    if (out.size() > maxSize) {
        throw Error(fmt::format("the gzip file inflates to more than the limit of {} bytes", maxSize));
    }
    if (status != Z_STREAM_END) {
        throw Error(status == Z_BUF_ERROR ? "the gzip file is cut short" : "the gzip file is damaged");
    }
    return out;
}

Bytes gunzipStart(ByteView start, std::size_t size) {
    Bytes out;
    inflateUpTo(start, size, out);
    return out;
}

} // namespace ageview::format
