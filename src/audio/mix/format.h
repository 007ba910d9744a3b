// The form of the mix: floats, left and right in turn, full scale at 1.
#pragma once

namespace blobber {

/// Frames a second, of the mix and of every loop.
inline constexpr int SAMPLE_RATE = 44100;
/// The most effects that sound at once.
inline constexpr int AUDIO_CHANNELS = 32;

} // namespace blobber
