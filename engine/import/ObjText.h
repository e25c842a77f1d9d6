// The statements of an OBJ or MTL file: a keyword and its words, one to a line.
#pragma once

#include "Problem.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace zstep {

inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::contains(words, word);
}

class ObjText
{
public:
    explicit ObjText(const QString &path);

    /// Goes to the next statement, past blank lines and comments. Returns whether there is one.
    bool next();
    std::string_view keyword() const { return m_words.front(); }
    /// Those after the keyword, up to any comment.
    std::span<const std::string_view> words() const { return std::span(m_words).subspan(1); }
    /// What the rest of the line may mean as a name: all of it, since names have spaces and # in them, or the
    /// part before a comment. They stay bytes, since no OBJ file says what its encoding is.
    QByteArrayList names() const;
    /// Whether more lines than this start so. It counts without parsing, so that a refusal is quick.
    bool hasMore(QByteArrayView start, qsizetype most) const;

    // These throw BadInput.
    double number(std::size_t word) const;
    glm::dvec3 triple(std::size_t firstWord) const;
    [[noreturn]] void fail(std::string_view where, const QString &message) const;

private:
    QString m_path;
    QByteArray m_bytes;
    std::string_view m_rest;
    std::string_view m_line;
    std::vector<std::string_view> m_words;
};

} // namespace zstep
