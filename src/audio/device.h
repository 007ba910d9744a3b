// The sound device, which draws the mix on a thread of its own for as long as it is open.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <memory>

namespace blobber {

class Mixer;

class AudioDevice {
public:
    /// `mixer` must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<AudioDevice>> open(Mixer& mixer);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

private:
    explicit AudioDevice(std::uint32_t id) : id_{id} {}

    std::uint32_t id_;
};

} // namespace blobber
