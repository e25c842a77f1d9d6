#include "CompareDialog.h"

#include "FileDialog.h"
#include "JobDialog.h"
#include "OutputPainter.h"
#include "Style.h"
#include "TypedNumber.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace zstep {
namespace {

class OutputsView : public QWidget
{
public:
    explicit OutputsView(const Theme &theme) : m_theme(theme) {}

    std::shared_ptr<const OutputReport> report;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (report)
            paintOutputs(painter, rect(), *report, m_theme);
        else
            drawLabel(painter, rect(), Qt::AlignCenter | Qt::TextWordWrap,
                      Ui::tr("Choose the colours or the depths that your own rasterizer wrote for this "
                             "scene, or both."),
                      m_theme.muted, scaledFont(1));
    }

private:
    const Theme &m_theme;
};

class CompareDialog : public QDialog
{
public:
    CompareDialog(Session &session, QWidget *parent)
        : QDialog(parent), m_session(session), m_view(new OutputsView(Theme::of(session.look())))
    {
        setObjectName("compare-dialog");
        auto *rows = new QFormLayout;
        rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
        m_colorFile = addFileRow(rows, "color-file", Ui::tr("Colours (an image)"),
                                 "*.png *.ppm *.pnm *.bmp *.tga *.npy");
        m_depthFile = addFileRow(rows, "depth-file", Ui::tr("Depths (numbers or an image)"),
                                 "*.pfm *.txt *.csv *.tsv *.npy *.png *.pgm");
        m_colorTolerance->setObjectName("color-tolerance");
        m_colorTolerance->setRange(0, 255);
        m_colorTolerance->setValue(Tolerance().color);
        m_depthTolerance->setObjectName("depth-tolerance");
        m_depthTolerance->setPlaceholderText(Ui::tr("1e-5, or one step if that is more"));
        rows->addRow(Ui::tr("Colour tolerance, in 255ths"), m_colorTolerance);
        rows->addRow(Ui::tr("Depth tolerance"), m_depthTolerance);

        m_words->setObjectName("report");
        m_words->setAccessibleName(Ui::tr("Report"));
        m_words->setReadOnly(true);
        m_words->setTabChangesFocus(true);
        m_show = makeButton(Ui::tr("Go to the first pixel"), "show-first", "", [this] {
            m_session.stage.goTo({.frame = m_session.stage.request().place.frame});
            m_session.activatePixel(m_view->report->differing.front());
            accept();
        });
        m_show->setEnabled(false);
        auto *compare = makeButton(Ui::tr("Compare"), "compare", "primary", [this] { compareFiles(); });
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(compare, QDialogButtonBox::ActionRole);
        buttons->addButton(m_show, QDialogButtonBox::ActionRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto *column = new QVBoxLayout(this);
        column->addLayout(rows);
        column->addWidget(m_view, 5);
        column->addWidget(m_words, 4);
        column->addWidget(buttons);
        compare->setDefault(true);
    }

private:
    QLineEdit *addFileRow(QFormLayout *rows, const char *name, const QString &label, const QString &patterns)
    {
        auto *field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(label);
        auto *row = makeBox(QBoxLayout::LeftToRight, 0.4);
        row->addWidget(field);
        row->addWidget(makeButton(Ui::tr("Choose…"), "choose-file", "", [=, this] {
            askToRead(m_session, this, label,
                      QString(label).remove(u'(').remove(u')') + " (" + patterns + ");;" +
                          Ui::tr("All files") + " (*)",
                      host::Wanted::File, [=, this](const QStringList &paths) {
                          field->setText(QDir::toNativeSeparators(paths.front()));
                          compareFiles();
                      });
        }));
        rows->addRow(label, row);
        return field;
    }

    void showReport(const std::shared_ptr<const OutputReport> &report, const QString &words)
    {
        m_view->report = report;
        m_view->update();
        m_words->setPlainText(words);
        m_show->setEnabled(report && !report->differing.empty());
    }

    void compareFiles()
    {
        const QString colors = m_colorFile->text().trimmed();
        const QString depths = m_depthFile->text().trimmed();
        Tolerance tolerance{m_colorTolerance->value()};
        if (const QString typed = m_depthTolerance->text(); !typed.trimmed().isEmpty())
            tolerance.depth = typedNumber(typed).value_or(-1);
        if (!(tolerance.depth.value_or(0) >= 0))
            return showReport(nullptr, Ui::tr("The depth tolerance is a number from 0, such as 0.001."));
        if (colors.isEmpty() && depths.isEmpty())
            return showReport(nullptr, {});

        const Moment &moment = m_session.stage.sight()->moment;
        const auto report = std::make_shared<OutputReport>();
        runJob(
            this, Ui::tr("Comparing…"),
            [=, lesson = m_session.pages.lesson(), scene = sharedSceneOf(*moment.frame),
             frame = moment.cursor.frame](Job &job) {
                Timeline timeline(filmOf(scene));
                timeline.setCancel(job.cancel());
                *report = reportOnOutput(lesson, timeline, frame, colors, depths, tolerance);
            },
            [this, report] { showReport(report, report->lines.join(u'\n')); },
            [this](const Problem &problem) { showReport(nullptr, problem.toString()); });
    }

    Session &m_session;
    OutputsView *m_view;
    QLineEdit *m_colorFile = nullptr;
    QLineEdit *m_depthFile = nullptr;
    QSpinBox *m_colorTolerance = new QSpinBox;
    QLineEdit *m_depthTolerance = new QLineEdit;
    QPlainTextEdit *m_words = new QPlainTextEdit;
    QPushButton *m_show = nullptr;
};

} // namespace

void showCompareDialog(Session &session, QWidget *parent)
{
    openDialog(new CompareDialog(session, parent), Ui::tr("Compare with my output"), {56, 42});
}

} // namespace zstep
