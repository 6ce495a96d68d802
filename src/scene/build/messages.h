#pragma once

#include "scene/build/builder.h"

namespace ageview::scene {

/// What the budget is charged for one more link between two mechanisms.
constexpr std::uint64_t kBytesOfConnection = 64;

/// The record that a key names, which is noted as one that messages may go to. None, and no problem, if it is absent:
/// mechanisms often address pages that are not loaded.
RecordId addressOf(Builder& builder, const format::Key& key, const RecordEntry& from);
Receivers addressesOf(Builder& builder, const format::Keys& keys, const RecordEntry& from);
/// The same for a key of an object, or of an interface that stands for its object.
ObjectId objectAt(Builder& builder, const format::Key& key, const RecordEntry& from);

Message messageOf(Builder& builder, const format::Message& stored, const RecordEntry& from);

} // namespace ageview::scene
