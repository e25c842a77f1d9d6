// A lesson as plain values: a scene, and pages that each say something about it.
#pragma once

#include "Navigation.h"
#include "Node.h"
#include "SceneFilm.h"

#include <QMap>
#include <QStringList>

namespace zstep {

/// A scene that the file gives as changes to another.
struct SceneVariant {
    Node changes = Node::map();
    std::shared_ptr<const Scene> scene;
};

/// Something that the engine can measure. Quantity.h says how.
enum class Quantity {
    // Of the fragment at the cursor.
    Outcome,
    Incoming,
    Stored,
    IncomingSteps,
    StoredSteps,
    StoredBy,
    Distance,
    DepthStep,
    // Of one corner of its primitive.
    ViewX,
    ViewY,
    ViewZ,
    ClipX,
    ClipY,
    ClipZ,
    W,
    DividedX,
    DividedY,
    CornerDepth,
    ScreenX,
    ScreenY,
    Weight,
    Share,
    // Of the primitive at the cursor.
    Fate,
    TriangleFragments,
    // Of a pixel, at the cursor.
    PixelColor,
    Red,
    Green,
    Blue,
    Depth,
    StencilValue,
    Owner,
    Tests,
    Writes,
    Index,
    // Of the frame, so far.
    Tested,
    Passed,
    Rejected,
    CoveredPixels,
    // Of the whole frame.
    Fragments,
    Primitives,
    Culled,
    Clipped,
    WrongPixels,
    Comparisons,
    BubbleComparisons,
    Pixels,
    DepthBytes,
};

/// A primitive's corners, in the order of its vertices.
enum class CornerName { P, Q, R };

/// A statement about a scene that `zstep check` verifies.
struct Claim {
    Mark mark;
    std::optional<SceneVariant> scene; ///< Changes to the page's scene.
    std::optional<Place> at;
    std::optional<Pixel> pixel;
    std::optional<CornerName> corner;
    std::vector<std::pair<Quantity, Node>> expected;
};

/// Pixels that a question may ask for. All but Wrong are among those of the draw or triangle at the cursor.
enum class PixelSet { Covered, Passed, Rejected, Tied, Wrong };
enum class OrderGoal { TruePicture, FewestWrites };
enum class Goal { TruePicture, SolutionPicture, Claims };

struct Choice {
    QString text;
    bool right = false;
    QString because;
};

struct Challenge {
    std::vector<QString> allow; ///< See Controls.h.
    Goal goal = Goal::TruePicture;
    int slack = 0; ///< Pixels that may still differ.
    std::vector<Claim> claims;
    SceneVariant solution;
    /// What the solution draws in each of judgedFrames(), as PNG in Base64, where the solution itself is
    /// withheld.
    std::vector<QString> pictures;
};

enum class QuestionKind { None, Predict, PickOne, PickAll, Grid, Order, Choices, Challenge };

enum class View { Side, History, Findings, Edit, Scene, Commands, Code, Precision, Working, Truth };
/// The lines of a fragment's working, in order.
enum class Line {
    Model,
    World,
    View,
    Clip,
    Divide,
    Screen,
    Weight,
    Depth,
    Bias,
    Rounding,
    Colors,
    Share,
    Mix
};
enum class Overlay { None, Outcomes, Complexity, Overdraw, Owners, Wrong, StencilValues, Wireframe };
enum class DepthReading { Stored, Distance };

struct Playing {
    Place to;
    std::optional<double> speed; ///< Steps a second. None fits the stretch into a few seconds.
    bool wholeFrames = false;
};

/// What the scene is shown beside: its true picture if there is no variant.
struct Comparison {
    std::optional<SceneVariant> variant;
};

struct Page {
    Mark mark;
    QString id;
    QString title;
    QString say;     ///< Markdown.
    QString handsOn; ///< The same, for where there are controls to work.
    QString notes;
    SceneVariant scene;
    Place at;
    std::optional<Playing> play;
    std::optional<Pixel> select;
    std::optional<std::array<int, 4>> zoom; ///< x, y, width and height.
    std::vector<View> show;
    std::optional<View> given; ///< On show while the question is open.
    std::optional<Line> line;
    std::optional<CornerName> corner;
    Overlay overlay = Overlay::None;
    DepthReading depthAs = DepthReading::Stored;
    std::optional<std::array<double, 2>> depthRange;
    std::optional<Comparison> compare;
    std::vector<QString> captions; ///< Of A and B.
    std::vector<Claim> claims;

    // At most one question.
    QString ask;
    std::optional<Quantity> predict;
    std::optional<PixelSet> pickOne;
    std::optional<PixelSet> pickAll;
    std::optional<std::array<int, 4>> grid; ///< x, y, width and height.
    std::optional<OrderGoal> order;
    std::vector<Choice> choices;
    std::optional<Challenge> challenge;
    std::vector<QString> hints;
    QString because;

    QuestionKind question() const;
    Region gridRegion() const { return regionOf(*grid); }
    static Region regionOf(const std::array<int, 4> &box)
    {
        return {box[0], box[1], box[0] + box[2], box[1] + box[3]};
    }
};

struct Term {
    QString id;
    QString term;
    QString meaning;
};

/// Digests of a lesson's parts as its author wrote them, by which it is known again once moved or revised.
struct Traits {
    QString title;
    QString meshes;
    QStringList pages;

    bool operator==(const Traits &) const = default;
};

/// What a generated exercise may call on.
enum class Skill { Order, Test, Less, Greater, Glass };

struct Lesson {
    static constexpr int formatVersion = 1;

    QString path;
    std::vector<Problem> warnings;
    Traits traits;
    QStringList files; ///< Those of its models and images.

    QString id;
    QString language = QStringLiteral("en");
    QString title;
    QString summary;
    QString chapter;
    int position = 0; ///< Its place in a course.
    int minutes = 0;
    bool shortRoute = false;
    std::vector<Skill> practice{Skill::Order, Skill::Test};
    std::shared_ptr<const Scene> scene;
    std::vector<Page> pages;
    std::vector<Term> terms;
    /// What to call a mesh, where that is not its name in the file.
    QMap<QString, QString> meshNames;

    int questionCount() const;
    int indexOfPage(const QString &pageId, int otherwise) const;
    QString nameOf(const std::string &mesh) const;
    bool isBuiltIn() const { return path.startsWith(u':'); }
};

} // namespace zstep
