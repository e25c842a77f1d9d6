#include "ColorScale.h"

#include "Theme.h"

namespace zstep {

const HeatTable &heatTable()
{
    constexpr int levels = std::tuple_size_v<HeatTable>;
    static const auto table = [] {
        const std::array<QColor, 6> stops{0xf3e94e, 0x8fd153, 0x2ca882, 0x2a7a8c, 0x3a4c88, 0x2c1a55};
        HeatTable colors{};
        for (int level = 0; level < levels; ++level) {
            const double along = level * (stops.size() - 1.0) / levels;
            const auto stop = static_cast<std::size_t>(along);
            colors[level] = static_cast<Rgb>(
                mixed(stops[stop], stops[stop + 1], along - static_cast<double>(stop)).rgb() & 0xffffff);
        }
        return colors;
    }();
    return table;
}

} // namespace zstep
