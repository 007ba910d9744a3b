// The passes that only High has, which read back the picture so far.
#pragma once

#include "render/gl/canvas.h"
#include "render/gl/frame.h"

namespace blobber::render {

class Finery {
public:
    /// It must outlive this.
    explicit Finery(const Canvas& canvas);

    /// After the solid things: darkens nooks, and adds shafts of sun. The canvas is left bound.
    void shade_nooks(const Frame& frame) const;
    /// After that: gives water the pictures that mirror.glsl reads. `draw_sprites` adds them to
    /// whatever is bound. The canvas is left bound.
    template <class DrawSprites>
    void prepare_mirror(DrawSprites draw_sprites) const {
        canvas_.resolve(solids_);
        canvas_.resolve();
        canvas_.light().draw_into();
        draw_sprites();
        canvas_.resume();
        solids_.read_as(Unit::Source);
        canvas_.light().read_as(Unit::SecondSource);
    }
    /// After the canvas is resolved: leaves its glare as Unit::SecondSource.
    void bloom(const Frame& frame) const;

private:
    const Canvas& canvas_;
    Target nooks_;
    Target solids_;
    /// Each is half the size of the last.
    std::vector<Target> glares_;
};

} // namespace blobber::render
