// What the main loop has to do with the picture: the camera, loading, drawing and screenshots.
#include "app/local_time.h"
#include "app/main_loop.h"
#include "render/capture.h"

namespace blobber {

View MainLoop::view() const {
    View view = host_.view(blend_);
    if (host_.game() != nullptr) {
        view.aim = steering_.shown(view.aim, blend_);
        view.aim.pitch -= host_.scene().stoop(view.aim.pitch);
    }
    view.size = viewport_.pixels;
    const VideoSettings& video = settings().video;
    view.field_of_view = video.field_of_view;
    view.brightness = video.brightness;
    view.render_scale = video.render_scale;
    view.flicker = settings().accessibility.flicker;
    return framing_.applied_to(view);
}

void MainLoop::set_loading(std::optional<float> progress) {
    if (std::exchange(loading_, progress) == progress) {
        return;
    }
    held_for_loading_ = progress ? holds_->acquire() : Hold{};
    run_interface({}, 0.0F);
}

void MainLoop::prepare(Renderer& renderer) {
    const float progress = renderer.prepare(host_.world(), view(), Polish::Rough);
    set_loading(progress < 1 ? std::optional{progress} : std::nullopt);
}

Result<> MainLoop::draw(Renderer& renderer, Polish polish) {
    if (!loading_) {
        if (Result<> drawn = renderer.draw(host_.world(), host_.scene(), view(), polish); !drawn) {
            return drawn;
        }
        if (Saving& saving = host_.saving(); saving.wants_thumbnail()) {
            saving.take_thumbnail(
                render::capture_scaled(viewport_.pixels, 2 * Saving::THUMBNAIL_SIZE));
        }
    }
    return interface_.paint(renderer).map([&] {
        if (std::exchange(wants_screenshot_, false)) {
            keep_screenshot();
        }
    });
}

void MainLoop::report_cost(const FrameCost& cost) {
    cost_ = cost;
    interface_.count_frame(cost);
}

void MainLoop::keep_screenshot() {
    const std::filesystem::path folder = launch_.user_folder / "screenshots";
    std::error_code ignored; // Writing the file names any trouble.
    std::filesystem::create_directories(folder, ignored);
    const std::filesystem::path file = unused_name(folder, "", ".png");
    if (const Result<> saved = save_screenshot(file, viewport_.pixels); !saved) {
        report(saved.error(), "No screenshot was kept");
        return;
    }
    speakers_.play({"saved"});
    interface_.tell("Screenshot kept as " + file.string());
}

} // namespace blobber
