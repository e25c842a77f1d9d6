#include "SettingsForm.h"

#include "SceneKeys.h"

#include "Controls.h"
#include "Keywords.h"
#include "TypedNumber.h"
#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWheelEvent>

namespace zstep {
namespace {

QString labelOf(const Form &form, const Setting &setting)
{
    const QString label = QCoreApplication::translate("Keys", form.help);
    return setting.number ? label.arg(*setting.number) : label;
}

QString textOf(const Node &value)
{
    QStringList parts;
    for (const Node &number : value.isList() ? value.items : std::vector{value})
        parts << withPlainDigits(decimal(number.text.toDouble(), 5));
    return value.is("none") ? QString() : parts.join(u", ");
}

/// One number may have a decimal comma; several are separated by commas or spaces.
Node parseField(const Form &form, const QString &typed)
{

    if (form.kind == Form::Kind::Number || form.kind == Form::Kind::Integer)
        return Node::scalar(plainNumber(typed));
    Node list = Node::list();
    for (const QString &part :
         withPlainDigits(typed).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts))
        list.items.push_back(Node::scalar(part));
    return list.items.size() == 1 ? list.items.front() : list;
}

class ChoiceBox : public QComboBox
{
public:
    explicit ChoiceBox(const QStringList &keywords)
    {
        for (const QString &keyword : keywords)
            addItem(keywordName(keyword), keyword);
        setFocusPolicy(Qt::TabFocus);
    }

    /// The open list has room for the keywords too.
    void showPopup() override
    {
        rename(keywordChoice);
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + ems(2));
        QComboBox::showPopup();
    }

    void hidePopup() override
    {
        QComboBox::hidePopup();
        rename(keywordName);
    }

protected:
    /// Scrolling the form past it must not change it.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    void rename(QString (*nameOf)(const QString &))
    {
        for (int index = 0; index < count(); ++index)
            setItemText(index, nameOf(itemData(index).toString()));
    }
};

} // namespace

std::vector<Setting> allowedSettings(const Editor &editor, int command, int frame)
{
    std::vector<Setting> settings = settingsOf(*editor.scene(), command, frame);
    std::erase_if(settings, [&](const Setting &setting) {
        return !editor.allows(setting.control) ||
               (setting.control == controls::size && editor.allows("scale"));
    });
    return settings;
}

std::vector<int> rowsWithSettings(const Editor &editor)
{
    std::vector<int> rows;
    for (int index = 0; index < std::ssize(editor.scene()->commands); ++index)
        if (!allowedSettings(editor, index).empty())
            rows.push_back(index);
    return rows;
}

SettingsForm::SettingsForm(Session &session) : m_session(session)
{
    setObjectName("settings");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setRole(this, "form");
    connect(&session.editor, &Editor::sceneChanged, this, &SettingsForm::refresh);
    connect(&session.editor, &Editor::changed, this, &SettingsForm::refresh);
    follow(session, this, [this] {
        if (const int frame = std::min(m_session.stage.request().place.frame, 1);
            std::exchange(m_frame, frame) != frame)
            refresh();
    });
    refresh();
}

static QString noteInPlaceOfSettings(const Editor &editor)
{
    if (editor.selectedCommand() < 0 && !rowsWithSettings(editor).empty())
        return Ui::tr("Pick a row to see its settings.");
    if (editor.allows("corners"))
        return Ui::tr("Drag the corners in the render buffer, or the surfaces in the side view.");
    return editor.allows("order") ? Ui::tr("Drag a row to change the order.")
                                  : Ui::tr("Nothing here may be changed on this page. Pick another row.");
}

void SettingsForm::refresh()
{
    const Editor &editor = m_session.editor;
    m_settings = allowedSettings(editor, editor.selectedCommand(), m_frame);
    QString shape = QString::number(editor.selectedCommand());
    for (const Setting &setting : m_settings)
        shape += setting.form.key + (setting.value.isMap() ? "{}" : " ");
    if (m_settings.empty())
        shape += noteInPlaceOfSettings(editor);
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    for (const auto &update : m_updates)
        update();
}

void SettingsForm::rebuild()
{
    ++m_generation;
    m_updates.clear();
    auto *content = new QWidget;
    setRole(content, "plain");
    auto *rows = new QFormLayout(content);
    rows->setContentsMargins(0, 0, ems(0.3), 0);
    rows->setVerticalSpacing(ems(0.2));
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);

    for (std::size_t index = 0; index < m_settings.size(); ++index) {
        const Setting &setting = m_settings[index];
        addRow(rows, setting.form, {index});
        for (const Form &part : setting.value.isMap() ? setting.form.parts : std::vector<Form>())
            addRow(rows, part, {index, part.key});
    }
    if (m_settings.empty()) {
        auto *note = makeLabel(noteInPlaceOfSettings(m_session.editor), "muted");
        note->setWordWrap(true);
        rows->addRow(note);
    }
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(content);
    content->setAutoFillBackground(false);
}

void SettingsForm::addRow(QFormLayout *rows, const Form &form, const Slot &slot)
{
    const QString label = (slot.part.isEmpty() ? "" : "    ") + labelOf(form, m_settings[slot.setting]);
    QWidget *field = makeField(form, slot);
    const QString name = m_settings[slot.setting].control +
                         (slot.part.isEmpty() && m_settings[slot.setting].control != u"sort" &&
                                  !m_settings[slot.setting].number
                              ? QString()
                              : u'.' + form.key);
    if (field) {
        field->setObjectName(name);
        field->setAccessibleName(labelOf(form, m_settings[slot.setting]));
    }
    if (form.kind != Form::Kind::Flag && !form.optional) {
        auto *text = makeLabel(label);
        text->setWordWrap(true);
        field ? rows->addRow(text, field) : rows->addRow(text);
        return;
    }
    // A tick box holds a flag, or says whether an optional setting has a value.
    auto *tick = new QCheckBox(literal(label));
    tick->setObjectName(form.optional ? name + ".on" : name);
    tick->setFocusPolicy(Qt::TabFocus);
    connect(tick, &QCheckBox::clicked, this, [this, slot, optional = form.optional](bool on) {
        commit(slot, [&] {
            return !optional ? flag().write(on)
                   : on      ? startingValue(m_settings[slot.setting], *m_session.editor.scene())
                             : Node::scalar("none");
        });
    });
    m_updates.emplace_back([=, this] {
        tick->setChecked(!valueOf(slot).is("none") && !valueOf(slot).is("false"));
        if (field)
            field->setEnabled(tick->isChecked());
    });
    field ? rows->addRow(tick, field) : rows->addRow(tick);
}

QWidget *SettingsForm::makeField(const Form &form, const Slot &slot)
{
    if (form.kind == Form::Kind::Flag || form.kind == Form::Kind::Record)
        return nullptr;
    if (form.kind != Form::Kind::Choice)
        return makeTextField(form, slot);
    auto *box = new ChoiceBox(form.choices);
    connect(box, &QComboBox::activated, this,
            [=, this] { commit(slot, [&] { return Node::scalar(box->currentData().toString()); }); });
    m_updates.emplace_back([=, this] { box->setCurrentIndex(box->findData(valueOf(slot).text)); });
    return box;
}

QWidget *SettingsForm::makeTextField(const Form &form, const Slot &slot)
{
    auto *field = new QLineEdit;
    field->setMinimumWidth(ems(3.5));
    if (form.kind == Form::Kind::Number || form.kind == Form::Kind::Integer) {
        field->setInputMethodHints(Qt::ImhPreferNumbers);
        // Some phones' number keyboards have no minus sign.
        if (isCompact() && form.least < 0) {
            auto *sign = makeButton("±", "sign", "link", [=, this] {
                commit(slot, [&] { return writeNumber(0 - typedNumber(field->text()).value_or(0)); });
            });
            sign->setFocusPolicy(Qt::NoFocus);
            sign->setCursor(Qt::ArrowCursor);
            makeBox(QBoxLayout::LeftToRight, 0, field)->addWidget(sign, 0, Qt::AlignRight);
            field->setTextMargins(0, 0, fingerSize / 2, 0);
        }
    }
    connect(field, &QLineEdit::editingFinished, this, [=, this, generation = m_generation] {
        if (generation != m_generation || !field->isModified())
            return;
        field->setModified(false);
        commit(slot, [&] { return parseField(form, field->text()); });
    });
    m_updates.emplace_back([=, this] {
        if (!field->isModified()) {
            field->setText(textOf(valueOf(slot)));
            field->setCursorPosition(0);
        }
    });
    if (form.kind != Form::Kind::Paint)
        return field;

    const auto current = [=, this] {
        Color value(0);
        if (!valueOf(slot).is("none"))
            color().read(valueOf(slot), value);
        return toQColor(value);
    };
    QAction *swatch = field->addAction(QIcon(), QLineEdit::LeadingPosition);
    swatch->setToolTip(Ui::tr("Pick a colour"));
    m_updates.emplace_back([=] {
        QPixmap pixmap(ems(1), ems(1));
        pixmap.fill(current());
        swatch->setIcon(pixmap);
    });
    connect(swatch, &QAction::triggered, this, [=, this] {
        auto *dialog = new QColorDialog(current(), field);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, field, [=, this](const QColor &picked) {
            commit(slot, [&] { return Node::scalar(picked.name()); });
        });
        dialog->open();
    });
    return field;
}

Node SettingsForm::valueOf(const Slot &slot) const
{
    const Setting &setting = m_settings[slot.setting];
    if (slot.part.isEmpty())
        return setting.value;
    // A record leaves out the keys that are at their defaults.
    if (const Node *given = setting.value.find(slot.part))
        return *given;
    const Node defaults = stencilKeys().writeAll({});
    return defaults.find(slot.part) ? *defaults.find(slot.part) : Node::scalar("0");
}

void SettingsForm::commit(const Slot &slot, const std::function<Node()> &value)
{
    const Setting setting = m_settings[slot.setting];
    const Node written = slot.part.isEmpty() ? value() : Node(setting.value).set(slot.part, value());
    m_session.editor.edit(labelOf(setting.form, setting),
                          [&](Scene &scene) { setting.apply(scene, written); });
    // If it was refused, the field goes back to what the scene has.
    refresh();
}

} // namespace zstep
