#pragma once

// Packed binary values. Bytes are held in strings, as readFile gives them.

#include <QString>
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.h"

namespace blindplug {

/// Reads from the front of bytes that it does not own. Whatever would pass their end throws Error.
template <std::endian Order>
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }
  bool empty() const { return rest_.empty(); }

  std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw Error("a field needs {} bytes, but only {} are left", size, rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  template <typename Value>
  Value read() {
    std::array<char, sizeof(Value)> bytes{};
    std::ranges::copy(take(bytes.size()), bytes.begin());
    if constexpr (Order != std::endian::native) std::ranges::reverse(bytes);
    return std::bit_cast<Value>(bytes);
  }

  /// A 32-bit count of items, refused unless that many of at least `item_size` bytes could follow.
  std::size_t count(std::size_t item_size) {
    const std::size_t items = read<std::uint32_t>();
    if (items > rest_.size() / item_size) {
      throw Error("{} items are announced, but only {} bytes are left", items, rest_.size());
    }
    return items;
  }

  /// Passes a count and that many items of `item_size` bytes, and returns the count.
  std::size_t skipItems(std::size_t item_size) {
    const std::size_t items = count(item_size);
    take(items * item_size);
    return items;
  }

  /// Text that ends with a zero byte.
  std::string text() { return paddedText(std::min(rest_.find('\0'), rest_.size()) + 1); }

  /// Text in a field of `size` bytes, up to the first zero. What is not UTF-8 becomes U+FFFD.
  std::string paddedText(std::size_t size) {
    const std::string_view field = take(size);
    return QString::fromUtf8(QByteArrayView(field.substr(0, field.find('\0')))).toStdString();
  }

 private:
  std::string_view rest_;
};

template <std::endian Order>
class ByteWriter {
 public:
  const std::string& bytes() const { return bytes_; }

  template <typename Value>
  ByteWriter& write(std::type_identity_t<Value> value) {
    auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    if constexpr (Order != std::endian::native) std::ranges::reverse(bytes);
    return append({bytes.data(), bytes.size()});
  }

  ByteWriter& append(std::string_view bytes) {
    bytes_ += bytes;
    return *this;
  }

  ByteWriter& zeros(std::size_t size) {
    bytes_.append(size, '\0');
    return *this;
  }

  ByteWriter& count(std::size_t items) { return write<std::uint32_t>(static_cast<std::uint32_t>(items)); }
  ByteWriter& text(std::string_view text) { return append(text).zeros(1); }

  ByteWriter& paddedText(std::string_view text, std::size_t size) {
    text = text.substr(0, size - 1);
    return append(text).zeros(size - text.size());
  }

 private:
  std::string bytes_;
};

using LittleEndianReader = ByteReader<std::endian::little>;
using LittleEndianWriter = ByteWriter<std::endian::little>;
using BigEndianReader = ByteReader<std::endian::big>;
using BigEndianWriter = ByteWriter<std::endian::big>;

}  // namespace blindplug
