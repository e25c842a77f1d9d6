// A form for the settings of the selected command, as far as the page allows them.
#pragma once

#include "PaintedView.h"
#include "Settings.h"

#include <QScrollArea>

class QFormLayout;

namespace zstep {

/// The settings of a command that the editor allows now.
std::vector<Setting> allowedSettings(const Editor &editor, int command, int frame = 0);
/// The commands that have any.
std::vector<int> rowsWithSettings(const Editor &editor);

class SettingsForm : public QScrollArea
{
public:
    explicit SettingsForm(Session &session);

private:
    /// A setting, or one key of a setting that is a record.
    struct Slot {
        std::size_t setting;
        QString part;
    };

    void refresh();
    void rebuild();
    void addRow(QFormLayout *rows, const Form &form, const Slot &slot);
    QWidget *makeField(const Form &form, const Slot &slot);
    QWidget *makeTextField(const Form &form, const Slot &slot);
    Node valueOf(const Slot &slot) const;
    void commit(const Slot &slot, const std::function<Node()> &value);

    Session &m_session;
    std::vector<Setting> m_settings;
    QString m_shape; ///< Which rows there are. While that stays the same, the fields are kept, and so is the
                     ///< focus.
    int m_generation = 0;
    int m_frame = 0; ///< The first, or any later one: they all start in the same state.
    std::vector<std::function<void()>> m_updates;
};

} // namespace zstep
