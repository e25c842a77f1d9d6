// The set-up of a batch's primitives, kept in columns until their fragments have been drawn.

namespace zstep::HWY_NAMESPACE {

class Slots
{
public:
    /// The slot's earlier fragments must have been shaded.
    HWY_INLINE void setSurface(int slot, Pixel origin, const Surface &surface, double bias,
                               DepthFormat format)
    {
        const SharePlanes<float> shares = inFloats(surface.shares);
        m_originX[slot] = origin.x;
        m_originY[slot] = origin.y;
        m_bias[slot] = bias;
        m_depth.set(slot, inUnitsOf(format, surface.depth, bias));
        m_u.set(slot, shares.secondOverW);
        m_v.set(slot, shares.thirdOverW);
        m_q.set(slot, shares.overW);
    }

    HWY_INLINE void setPrimitive(int slot, std::uint32_t index, const std::array<Color, 3> &colors)
    {
        m_index[slot] = static_cast<std::int32_t>(index);
        m_colors[slot] = gradientOf(colors);
    }

    Pixel origin(int slot) const { return {m_originX[slot], m_originY[slot]}; }
    Plane<double> depth(int slot) const { return m_depth[slot]; }
    double bias(int slot) const { return m_bias[slot]; }
    SharePlanes<float> shares(int slot) const { return {m_u[slot], m_v[slot], m_q[slot]}; }
    const Gradient<Color> &colors(int slot) const { return m_colors[slot]; }
    std::int32_t index(int slot) const { return m_index[slot]; }

private:
    template <typename T>
    struct Planes {
        Column<T> at;
        Column<T> dx;
        Column<T> dy;

        Plane<T> operator[](int slot) const { return {at[slot], dx[slot], dy[slot]}; }

        HWY_INLINE void set(int slot, const Plane<T> &plane)
        {
            at[slot] = plane.at;
            dx[slot] = plane.dx;
            dy[slot] = plane.dy;
        }
    };

    Column<std::int32_t> m_originX;
    Column<std::int32_t> m_originY;
    Planes<double> m_depth;
    Planes<float> m_u;
    Planes<float> m_v;
    Planes<float> m_q;
    Column<Gradient<Color>> m_colors;
    Column<double> m_bias;
    Column<std::int32_t> m_index;
};

} // namespace zstep::HWY_NAMESPACE
