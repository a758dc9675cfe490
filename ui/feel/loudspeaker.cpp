#include "ui/feel/loudspeaker.h"

#include <QLibrary>

#include "ui/feel/sdl_subsystem.h"

namespace blindplug {
namespace {

constexpr std::chrono::seconds kLongestSound(2);
constexpr Uint16 kFramesPerBlock = 512;  // 11 ms

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): it is ALSA's signature
void ignoreAlsaMessage(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// Without a sound card, ALSA would print a screenful.
void quietenAlsa() {
  using SetHandler = int (*)(decltype(&ignoreAlsaMessage));
  if (const QFunctionPointer set = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
    reinterpret_cast<SetHandler>(set)(ignoreAlsaMessage);
}

void fillBlock(void* synthesiser, Uint8* bytes, int size) {
  static_cast<Synthesiser*>(synthesiser)
      ->render({reinterpret_cast<Synthesiser::Stereo*>(bytes), size / sizeof(Synthesiser::Stereo)});
}

}  // namespace

class Loudspeaker::Device {
 public:
  explicit Device(Synthesiser& synthesiser) {
    SDL_AudioSpec format{};
    format.freq = Synthesiser::kRate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = kFramesPerBlock;
    format.callback = fillBlock;
    format.userdata = &synthesiser;
    // No change of format is allowed, so SDL converts to whatever the device takes.
    if (sdl_.running()) id_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (open()) SDL_PauseAudioDevice(id_, 0);
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    if (open()) SDL_CloseAudioDevice(id_);
  }

  bool open() const { return id_ != 0; }

 private:
  SdlSubsystem sdl_{SDL_INIT_AUDIO};
  SDL_AudioDeviceID id_ = 0;
};

Loudspeaker::Loudspeaker() {
  queue_.setMaxThreadCount(1);
  fading_.setSingleShot(true);
  fading_.setInterval(kLongestSound);
  connect(&fading_, &QTimer::timeout, this, &Loudspeaker::rest);
}

Loudspeaker::~Loudspeaker() = default;

void Loudspeaker::feel(const Sensation& sensation) {
  synthesiser_.feel(audible_ ? sensation : Sensation());
  if (sensation.tap > 0) wake();
}

void Loudspeaker::announce(Chime chime) {
  if (audible_) synthesiser_.announce(chime);
  wake();
}

void Loudspeaker::setVolume(double volume) {
  synthesiser_.setGain(static_cast<float>(volume * volume));  // closer to even steps of loudness
  audible_ = volume > 0;
  setAlert(alert_);
}

void Loudspeaker::setAlert(bool alert) {
  alert_ = alert;
  if (alert) wake();
  if (awake_) fading_.start();
}

void Loudspeaker::wake() {
  if (!audible_) return;
  fading_.start();
  if (std::exchange(awake_, true)) return;
  queue_.start([this] {
    quietenAlsa();
    device_ = std::make_unique<Device>(synthesiser_);
    emit tried(device_->open());
  });
}

void Loudspeaker::rest() {
  if (alert_ && audible_) return;
  awake_ = false;
  queue_.start([this] { device_.reset(); });
}

}  // namespace blindplug
