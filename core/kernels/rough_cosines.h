#pragma once

#include "core/base/documents.h"

namespace leaven::kernels {

// A rough cosine is a byte: the nearest whole number to (cosine + 1) × roughScale. A row of them is a quarter
// of the memory traffic of floats, and enough to rule out nearly every word.
constexpr float roughScale = 127.5F;
/// The sum of two rough cosines that cancel.
constexpr int roughZeroSum = 255;

/// Rows of rough cosines are padded with zeros to this length.
constexpr std::size_t roughPadded(std::size_t count)
{
    return (count + 63) / 64 * 64;
}

/// Writes roughPadded(cosines.size()) bytes.
void roughen(std::span<const float> cosines, std::uint8_t* out);

/// out = (a + b − roughZeroSum) × factor
void scaleRoughSums(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b, float factor,
                    std::span<float> out);

/// Sets `places` to a set that holds every place whose true sum of cosines can be positive and among the
/// `wanted` highest, and few others.
void findLeadingSums(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b, std::size_t wanted,
                     std::vector<WordId>& places);

} // namespace leaven::kernels
