// What is wrong with a user's file, and where.
#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <functional>
#include <optional>

namespace zstep {

/// Counted from 1; 0 means unknown.
struct Mark {
    int line = 0;
    int column = 0;
};

struct Problem {
    QString message; ///< What is wrong, and the mend.
    Mark mark;
    QString file;

    /// As "file:line:column: message".
    QString toString() const;
};

struct BadInput : std::exception {
    explicit BadInput(const QString &message, Mark mark = {}, const QString &file = {})
        : problem{message, mark, file}
    {
    }
    const char *what() const noexcept override { return "bad input"; }

    Problem problem;
};

/// The translation context of every message about a file.
struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
};

/// Runs `work`, and returns what stopped it: bad input, too much work, too little memory or a bug.
std::optional<Problem> problemIn(const std::function<void()> &work);
/// A sentence that suggests the nearest of the names, or lists them if none is near.
QString suggestName(const QString &wrong, const QStringList &names);

/// Runs `read`, and gives any problem that names no file this one.
auto readingFile(const QString &path, const auto &read)
{
    try {
        return read();
    } catch (BadInput &error) {
        if (error.problem.file.isEmpty())
            error.problem.file = path;
        throw;
    }
}

} // namespace zstep
