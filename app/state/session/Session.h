// The parts of the window's state, and the few actions that take several of them. Views read the parts and
// ask them for changes, and never call each other.
#pragma once

#include "Library.h"
#include "Presenter.h"
#include "Still.h"

namespace zstep {

class Session : public QObject
{
    Q_OBJECT

public:
    /// Progress and edits are kept in `dataFolder`; if that is empty, only in memory.
    Session(const QString &dataFolder, const QString &language);

    Notices notices;
    Stage stage;
    ViewOptions view;
    Playback playback{stage};
    Quiz quiz{stage};
    Editor editor;
    Progress progress;
    Pages pages;
    Library library{pages, progress, notices};
    Presenter presenter{*this};

    /// What is on show. The stage must have a sight.
    Still still() const;
    Look look() const;

    /// The next page; from the last, the next exercise or lesson, or the chooser.
    void next();

    void practise() { pages.practiseWith(library.skills()); }

    /// Pauses, and steps. If the class is to call the result, a fragment's numbers come first.
    void step(Unit unit, Direction direction);
    /// About the pixel in focus.
    void zoom(double factor);
    void moveSelection(int dx, int dy);
    /// A click on a pixel, or Enter on the selected one.
    void activatePixel(Pixel pixel);
    /// All the working of the fragment on the card, with this line lit.
    void showWorking(Line line);

    bool mayMoveCamera() const { return editor.scene()->camera && editor.allows("eye"); }
    /// Moves that share a gesture are undone as one.
    void moveCamera(const std::function<Camera(const Camera &)> &move, int gesture);
    void orbit(const QPointF &drag, int gesture);

    /// Whether triangles show handles and can be dragged, which is while the Edit tab is in front.
    bool editsCorners() const;
    /// Adds one around this canvas position, and opens it in the Edit tab.
    void addTriangle(const glm::dvec2 &position);

    /// Those of the scene on show, or null while they are on their way or withheld.
    std::shared_ptr<const Findings> findings() const;
    /// Marks its pixels, and goes to the step at which it goes wrong.
    void showFinding(std::size_t index);
    /// Applies its mend as one edit, and shows the scene and the code before and after.
    void mend(const Finding &finding);

    /// A page with the current cursor, selection and views. The stage must have a sight.
    Page viewsAsPage() const;
    /// The current scene, cursor, selection and views as a page of the open lesson, in YAML.
    QString momentAsPage() const;
    /// The scene on show as a lesson with no pages.
    Lesson sceneToSave() const;
};

} // namespace zstep
