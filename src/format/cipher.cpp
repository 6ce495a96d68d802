#include "format/cipher.h"

#include "format/reader.h"

#include <fmt/format.h>
#include <mbedtls/aes.h>

namespace ageview::format {
namespace {

using TeaBlock = std::array<std::uint32_t, 2>;

void decryptXtea(TeaBlock& block) {
    for (std::uint32_t cycle = kTeaCycles; cycle > 0; --cycle) {
        const std::uint32_t sum = cycle * kTeaDelta;
        block[1] -= xteaMix(block[0], sum, sum >> 11);
        block[0] -= xteaMix(block[1], sum - kTeaDelta, sum - kTeaDelta);
    }
}

void decryptXxtea(TeaBlock& block) {
    for (std::uint32_t cycle = kTeaCycles; cycle > 0; --cycle) {
        block[1] -= xxteaMix(block[0], cycle * kTeaDelta, 1);
        block[0] -= xxteaMix(block[1], cycle * kTeaDelta, 0);
    }
}

void decryptTea(Bytes& data, void (*decryptBlock)(TeaBlock&)) {
    for (std::size_t at = 0; at < data.size(); at += sizeof(TeaBlock)) {
        TeaBlock block;
        std::memcpy(block.data(), &data[at], sizeof(block));
        decryptBlock(block);
        std::memcpy(&data[at], block.data(), sizeof(block));
    }
}

void decryptAes(Bytes& data) {
    mbedtls_aes_context aes;
    mbedtls_aes_init(&aes);
    mbedtls_aes_setkey_dec(&aes, kAesKey.data(), kAesKey.size() * 8);
    for (std::size_t at = 0; at < data.size(); at += 16) {
        mbedtls_aes_crypt_ecb(&aes, MBEDTLS_AES_DECRYPT, &data[at], &data[at]);
    }
    mbedtls_aes_free(&aes);
}

} // namespace

Cipher cipherOf(ByteView file) {
    const std::string_view start = asText(file);
    if (start.starts_with(kXteaMagic) || start.starts_with(kEarlyXteaMagic)) {
        return Cipher::Xtea;
    }
    if (start.starts_with(kXxteaMagic)) {
        return Cipher::Xxtea;
    }
    return start.starts_with(kAesMagic) ? Cipher::Aes : Cipher::None;
}

Bytes decrypt(ByteView file) {
    const Cipher cipher = cipherOf(file);
    if (cipher == Cipher::None) {
        return {file.begin(), file.end()};
    }
    Reader in(file, Game::Moul);
    in.skip(cipher == Cipher::Aes ? kAesMagic.size() : kXteaMagic.size());
    const std::size_t length = in.u32();
    const std::size_t blockSize = cipher == Cipher::Aes ? 16 : sizeof(TeaBlock);
    const std::size_t stored = (length + blockSize - 1) / blockSize * blockSize;
    if (stored > in.left()) {
        throw Error(
            fmt::format("the encrypted file is cut short: it announces {} bytes and has {}", length, in.left()));
    }

    const ByteView blocks = in.bytes(stored);
    Bytes data(blocks.begin(), blocks.end());
    if (cipher == Cipher::Aes) {
        decryptAes(data);
    } else {
        decryptTea(data, cipher == Cipher::Xtea ? decryptXtea : decryptXxtea);
    }
    data.resize(length);
    return data;
}

} // namespace ageview::format
