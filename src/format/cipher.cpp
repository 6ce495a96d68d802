#include "format/cipher.h"

#include "format/reader.h"

#include <fmt/format.h>
#include <psa/crypto.h>

#include <mutex>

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

} // namespace

Bytes applyAes(ByteView blocks, AesWay way) {
    static std::mutex keyStore; // Mbed TLS does not guard it unless it was built to.
    const std::scoped_lock lock(keyStore);
    psa_key_attributes_t attributes = psa_key_attributes_init();
    psa_set_key_type(&attributes, PSA_KEY_TYPE_AES);
    psa_set_key_algorithm(&attributes, PSA_ALG_ECB_NO_PADDING);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT);
    mbedtls_svc_key_id_t key{};
    Bytes result(blocks.size());
    std::size_t length = 0;
    const auto apply = way == AesWay::Encrypt ? psa_cipher_encrypt : psa_cipher_decrypt;
    const bool done = psa_crypto_init() == PSA_SUCCESS &&
                      psa_import_key(&attributes, kAesKey.data(), kAesKey.size(), &key) == PSA_SUCCESS &&
                      apply(key, PSA_ALG_ECB_NO_PADDING, blocks.data(), blocks.size(), result.data(), result.size(),
                            &length) == PSA_SUCCESS;
    psa_destroy_key(key);
    if (!done && !blocks.empty()) {
        throw Error("the AES cipher of Mbed TLS has failed");
    }
    return result;
}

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
        data = applyAes(data, AesWay::Decrypt);
    } else {
        decryptTea(data, cipher == Cipher::Xtea ? decryptXtea : decryptXxtea);
    }
    data.resize(length);
    return data;
}

} // namespace ageview::format
