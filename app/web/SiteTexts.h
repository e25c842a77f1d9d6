// What the page says before the program runs, or when it cannot. The site's build takes the translations from
// the interface's, and site/gate.js picks them by these positions.
#pragma once

#include <QtGlobal>

namespace zstep::web {

constexpr const char *siteTexts[] = {
    QT_TRANSLATE_NOOP("Site", "Loading zstep…"),
    QT_TRANSLATE_NOOP("Site",
                      "This browser is too old for zstep. Update it, or read the course without the app."),
    QT_TRANSLATE_NOOP("Site", "zstep could not be loaded. Check your connection, and load the page again."),
    QT_TRANSLATE_NOOP("Site",
                      "zstep has to come from a web server. It cannot start from a file on this device."),
    QT_TRANSLATE_NOOP("Site", "zstep has stopped, perhaps for lack of memory. Load the page again to go on."),
    QT_TRANSLATE_NOOP("Site", "The course as a plain page, in English, for screen readers and old devices"),
};

} // namespace zstep::web
