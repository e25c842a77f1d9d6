// Textures, by their nearest texel.

namespace zstep::HWY_NAMESPACE {

/// Multiplies each colour by the texel that its place in the texture falls in.
HWY_INLINE Colors textured(const Colors &colors, const Gradient<glm::vec2> &uvs, const Shares &shares,
                           const DrawCall &draw)
{
    const Framebuffer &texels = *draw.texels;
    const Region size = texels.region();
    const auto u = toArray(mix(uvs, 0, shares));
    const auto v = toArray(mix(uvs, 1, shares));

    // Each lane looks somewhere else, so they go one by one.
    std::array<std::array<float, laneCount>, 3> found;
    for (int lane = 0; lane < laneCount; ++lane) {
        const Sample texel = texels.sample(
            {std::clamp(static_cast<int>(u[lane] * static_cast<float>(size.right)), 0, size.right - 1),
             std::clamp(static_cast<int>(v[lane] * static_cast<float>(size.bottom)), 0, size.bottom - 1)});
        for (int channel = 0; channel < 3; ++channel)
            found[channel][lane] = static_cast<float>(draw.texture->buffer == Texture::Buffer::Depths
                                                          ? texels.format().decode(texel.depth)
                                                          : channelOf(texel.color, channel) / 255.0);
    }
    return {saturate(colors.red * LoadU(floatLanes, found[0].data())),
            saturate(colors.green * LoadU(floatLanes, found[1].data())),
            saturate(colors.blue * LoadU(floatLanes, found[2].data())), colors.alpha};
}

} // namespace zstep::HWY_NAMESPACE
