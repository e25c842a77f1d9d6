#include "Preferences.h"

#include <QSettings>

namespace zstep {
namespace {

void recallPreferences(ViewSettings &settings)
{
    const QSettings stored;
    const auto recall = [&](const char *key, int usual, int least, int most) {
        return std::clamp(stored.value(key, usual).toInt(), least, most);
    };
    for (const auto &[key, look] :
         {std::pair("look", &settings.look), std::pair("presenter-look", &settings.presenterLook)})
        *look =
            static_cast<Look>(recall(key, static_cast<int>(*look), 0, static_cast<int>(Look::HighContrast)));
    settings.textPercent = recall("text-percent", settings.textPercent, 85, 200);
    settings.nameTags = stored.value("name-tags", settings.nameTags).toBool();
}

void storePreferences(const ViewSettings &settings)
{
    QSettings stored;
    stored.setValue("look", static_cast<int>(settings.look));
    stored.setValue("presenter-look", static_cast<int>(settings.presenterLook));
    stored.setValue("text-percent", settings.textPercent);
    stored.setValue("name-tags", settings.nameTags);
}

} // namespace

void keepPreferences(ViewOptions &view)
{
    const auto kept = [&view] {
        const ViewSettings &now = view.settings();
        return std::tuple(now.look, now.presenterLook, now.textPercent, now.nameTags);
    };
    view.change(recallPreferences);
    QObject::connect(&view, &ViewOptions::changed, &view, [&view, kept, stored = kept()]() mutable {
        if (std::exchange(stored, kept()) != kept())
            storePreferences(view.settings());
    });
}

} // namespace zstep
